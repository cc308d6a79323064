/* Shared by the generators of the correctly rounded tier, which is all in
   double. */
execute("emit.sol");
execute("interpolate.sol");

/* The monic Chebyshev polynomial of degree n on [low, high]. */
procedure monic_chebyshev(n, low, high) {
  var older, newer, next, i;
  older = 0;
  newer = 1;
  for i from 1 to n do {
    next = (x - number((low + high) / 2)) * newer;
    if i == 2 then next = next - number((high - low)^2 / 8) * older
    else next = next - number((high - low)^2 / 16) * older;
    older = newer;
    newer = horner(next);
  };
  return newer;
};

/* The coefficients, lowest first, of a polynomial near the procedure f. They
   are rounded from the top to the given widths, and the lower ones make up for
   each rounding. */
procedure rounded_fit(f, widths, low, high) {
  var p, c, terms, i;
  /* The excess keeps a middle node off zero. */
  p = chebyshev_interpolant(f, length(widths) - 1, low, high + (high - low) * 1b-20);
  terms = [||];
  for i from length(widths) - 1 to 0 by -1 do {
    c = round(coeff(p, i), widths[i], RN);
    terms = c .: terms;
    p = horner(p - number(coeff(p, i) - c) * monic_chebyshev(i, low, high));
  };
  return terms;
};

procedure repeated(count, v) {
  var all, i;
  all = [||];
  for i from 1 to count do all = all :. v;
  return all;
};

procedure polynomial_of(terms) {
  var p, i;
  p = 0;
  for i from length(terms) - 1 to 0 by -1 do p = terms[i] + x * p;
  return p;
};

/* The largest error of p on `count` points that crowd to the ends, as the
   extremes of the error do. None is at zero, where f may have no value. */
procedure largest_miss(f, p, low, high, count, kind) {
  var worst, v, exact, miss, i;
  worst = 0;
  for i from 0 to count - 1 do {
    v = round((low + high) / 2 + (high - low) / 2 * cos(pi * i / (count - 1)), 53, RN);
    if abs(v) < 1b-40 then v = 1b-40;
    exact = number(f(v));
    miss = abs(number(p(v)) - exact);
    if kind == relative then miss = miss / abs(exact);
    worst = max(worst, number(miss));
  };
  return worst;
};

/* __om_name stands for f, with `count` terms. The `short` highest have 21 bits,
   and fit inside a GPU instruction. */
procedure emit_fit(name, text, f, count, short, low, high, kind) {
  var p;
  p = polynomial_of(rounded_fit(f, repeated(count - short, 53) @ repeated(short, 21), low, high));
  comment(text @ " on [" @ rounded(low, 5) @ ", " @ rounded(high, 5) @ "]: " @ kind @ " error 2^" @
          rounded(log2(largest_miss(f, p, low, high, 200, kind)) + 0.1, 1) @ ".");
  emit_horner(name, p, 0, 1);
};

/* __om_name(i) is the pair rows[i]. The lanes of a GPU may differ in i. */
procedure emit_gathered_pairs(name, rows) {
  var row;
  write("__OM_FN __om_pair __om_", name, "(__om_u32 __i) {\n",
        "typedef struct __OM_GATHER_ROW { double __hi, __lo; } __om_row;\n",
        "__OM_GATHER_TABLE __om_row __rows[] = {");
  for row in rows do write("{", literal(row[0]), ",", literal(row[1]), "},");
  write("};\n__OM_GATHER_END(__rows)\n",
        "const __om_row __row = __rows[__OM_ROW(__i)];\n",
        "return __om_make_pair(__row.__hi, __row.__lo);\n}\n");
};

procedure multiple_of(v, unit) { return nearestint(number(v / unit)) * unit; };

/* v as a pair whose high part is a multiple of `unit`. */
procedure coarse_pair(v, unit) {
  return [|multiple_of(v, unit), nearest(v - multiple_of(v, unit))|];
};

/* The first `count` coefficients B(2n) / (2n (2n - 1)) of Stirling's series. */
procedure stirling_terms(count) {
  var bernoulli, terms, total, choose, n, k;
  bernoulli = [|1|];
  terms = [||];
  for n from 1 to 2 * count do {
    total = 0;
    choose = 1;
    for k from 0 to n - 1 do {
      total = number(total + choose * bernoulli[k]);
      choose = choose * (n + 1 - k) / (k + 1);
    };
    bernoulli = bernoulli :. number(-total / (n + 1));
    if n == 2 * floor(n / 2) then terms = terms :. number(bernoulli[n] / (n * (n - 1)));
  };
  return terms;
};

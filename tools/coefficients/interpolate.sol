/* Polynomials for functions that Sollya can only evaluate point by point. */

/* v as a number, so that Sollya does not carry it as an expression. */
procedure number(v) { return round(v, prec, RN); };

/* The polynomial in x of degree n that equals the procedure f at the Chebyshev
   nodes of [low, high]: within two bits of the closest one. */
procedure chebyshev_interpolant(f, n, low, high) {
  var nodes, d, p, i, j;
  nodes = [||];
  d = [||];
  for i from 0 to n do {
    nodes = nodes :. round((low + high) / 2 + (high - low) / 2 *
                           cos(pi * (2 * i + 1) / (2 * n + 2)), 53, RN);
    d = d :. number(f(nodes[i]));
  };
  for j from 1 to n do
    for i from n to j by -1 do
      d[i] = number((d[i] - d[i - 1]) / (nodes[i] - nodes[i - j]));
  p = d[n];
  for i from n - 1 to 0 by -1 do p = horner(d[i] + (x - nodes[i]) * p);
  return p;
};

/* The polynomial of degree n that fits `values` at `nodes` in the weighted
   least-squares sense, by orthogonal polynomials (Forsythe 1957). */
procedure least_squares(nodes, values, weights, n) {
  var p, q, older, newer, size, last_size, centre, share, v, square, i, k;
  p = 0;
  q = 1;
  older = 0;
  last_size = 1;
  for k from 0 to n do {
    size = 0;
    centre = 0;
    share = 0;
    for i from 0 to length(nodes) - 1 do {
      v = number(q(nodes[i]) * weights[i]);
      square = number(v^2);
      size = size + square;
      centre = centre + square * nodes[i];
      share = share + v * weights[i] * values[i];
    };
    p = horner(p + number(share / size) * q);
    newer = horner((x - number(centre / size)) * q -
                   number(size / last_size) * older);
    older = q;
    q = newer;
    last_size = size;
  };
  return p;
};

/* p with its coefficients rounded to the working precision. */
procedure rounded_polynomial(p) {
  var q, i;
  q = 0;
  for i from 0 to degree(p) do q = q + nearest(coeff(p, i)) * x^i;
  return horner(q);
};

/* The table __om_name, from a list of rows of numbers. */
procedure emit_rows(name, rows) {
  var row, v;
  write(per_precision(name), "__OM_TABLE(__om_real, __om_", name, ", [", length(rows[0]), "]) {");
  for row in rows do {
    write("{");
    for v in row do write(literal(v), ",");
    write("},");
  };
  write("} __OM_TABLE_END;\n");
};

/* Shared by the generators for <offmath/special.h>. */
execute("zeta.sol");

/* B(2k) / (2k (2k - 1)): the coefficient of z^(1 - 2k) in Stirling's series. */
procedure stirling(k) { return number(bernoulli[k] / inverse_factorial[2 * k - 2]); };

/* log(gamma(z)) for z > 0, by that series 48 further on. */
procedure log_gamma(z) {
  var w, k, sum;
  w = z + 48;
  sum = number((w - 1 / 2) * log(w) - w + log(2 * pi) / 2);
  for k from 1 to 20 do sum = number(sum + stirling(k) / w^(2 * k - 1));
  for k from 0 to 47 do sum = number(sum - log(z + k));
  return sum;
};

/* The table __om_name, of one dimension. */
procedure emit_table(name, text, values) {
  var v;
  comment(text);
  write(per_precision(name), "__OM_TABLE(__om_real, __om_", name, ", ) {");
  for v in values do write(literal(v), ", ");
  write("} __OM_TABLE_END;\n");
};

/* __om_name(i), for a table that the lanes of a GPU read at different places. */
procedure emit_gathered(name, text, values) {
  var v;
  comment(text);
  write(per_precision(name), "__OM_FN __om_real __om_", name, "(int __i) {",
        "__OM_GATHER_TABLE __om_real __entries[] = {");
  for v in values do write(literal(v), ", ");
  write("};\n__OM_GATHER_END(__entries)\nreturn __entries[__i]; }\n");
};

/* __om_name(x) interpolates the procedure f with degree n. */
procedure emit_interpolant(name, text, f, n, domain) {
  var p, q;
  p = rounded_polynomial(chebyshev_interpolant(f, n, inf(domain), sup(domain)));
  q = chebyshev_interpolant(f, n + 8, inf(domain), sup(domain));
  describe(text, q, p, domain, absolute);
  emit_horner(name, p, 0, 1);
};

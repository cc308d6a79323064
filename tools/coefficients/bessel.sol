/* Bessel functions of orders 0 and 1.

   Each function is summed from its power series (DLMF 10.2.2, 10.8.1) at
   Chebyshev nodes, and the fit is to the polynomial through those values. */
execute("zeta.sol");

/* With q = -x^2 / 4 (or +, for I): J(n, x) / x^n, and what is left of
   Y(n, x) / x^n without its logarithm and its pole. */
procedure series(n, q) {
  var k, term, weight, j, y;
  k = 0; term = 2^(-n); weight = n - 2 * euler + 2 * log(2); j = 0; y = 0;
  while abs(term) > 1b-72 do {
    j = number(j + term);
    y = number(y - term * weight);
    k = k + 1;
    term = number(term * q / (k * (k + n)));
    weight = number(weight + 1 / k + 1 / (k + n));
  };
  return [|j, number(y / pi)|];
};

/* Hankel's series: its even and odd terms, with signs s^k. For z > 26. */
procedure hankel(n, z, s) {
  var k, term, even, odd;
  term = 1; even = 0; odd = 0;
  for k from 0 to 48 by 2 do {
    even = number(even + term);
    term = number(term * (4 * n - (2 * k + 1)^2) / (8 * (k + 1) * z));
    odd = number(odd + term);
    term = number(s * term * (4 * n - (2 * k + 3)^2) / (8 * (k + 2) * z));
  };
  return [|even, odd|];
};

/* One part of a sampled function, as a polynomial on the domain. */
procedure sample(sampled, sampled_order, sampled_part, domain, count) {
  return chebyshev_interpolant(
      proc(t) { return sampled(sampled_order, t)[sampled_part]; }, count,
      inf(domain), sup(domain));
};

procedure polynomial(name, text, f, order, domain) {
  var p;
  p = fit(f, [|0, ..., order|], 0, domain, absolute, 0);
  describe(text, f, p, domain, absolute);
  emit_horner(name, p, 0, 1);
};

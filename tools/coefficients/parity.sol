/* Fits for odd and even functions. Needs emit.sol. */

/* Fits f on [0, bound] by `known` plus the powers first, first + 2 ... last,
   and emits those as __om_name, a polynomial in x^2. */
procedure series(name, text, f, known, first, last, bound) {
  var domain, monomials, p, i;
  domain = [1b-20; bound];
  monomials = [||];
  for i from first to last by 2 do monomials = monomials :. i;
  p = fit(f, monomials, 0, domain, relative, known);
  describe(text @ " * " @ name @ "(x^2)", f, p, domain, relative);
  emit_horner(name, p, first, 2);
};

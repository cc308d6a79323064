/* log(gamma(z)) for z > 0: Stirling's series at z + 30, good to 2^-130. */
stirling_series = polynomial_of(stirling_terms(20));
rising = 1;
for k from 0 to 29 do rising = rising * (x + k);

procedure log_gamma(z) {
  var w;
  w = number(z + 30);
  return number((w - 1 / 2) * log(w) - w + log(2 * pi) / 2 +
                number(stirling_series(number(1 / w^2))) / w - log(number(rising(z))));
};

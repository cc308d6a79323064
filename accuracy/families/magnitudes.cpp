// fmaxmag and fminmag, as ISO/IEC TS 18661-1 has them.
#include "../family.h"
using namespace accuracy;

namespace {

// MPFR's comparison takes a NaN as equal, and its min and max pass over one.
Reference by_magnitude(bool larger) {
  return [larger](Call &c) {
    const int order = mpfr_cmpabs(c.x[0], c.x[1]);
    if (order != 0)
      mpfr_set(c.y[0], c.x[(order > 0) == larger ? 0 : 1], MPFR_RNDN);
    else
      (larger ? mpfr_max : mpfr_min)(c.y[0], c.x[0], c.x[1], MPFR_RNDN);
    c.ours_only = c.args[0] == 0 && c.args[1] == 0;
  };
}

} // namespace

ACCURACY_FAMILY(f) {
  for (Function *function : {&f.define("fmaxmag", by_magnitude(true)),
                             &f.define("fminmag", by_magnitude(false))})
    function->sample(uniform(-4, 4)).generate([](Random &r) -> Args {
      const double x = r.pattern();
      return {x, -r.near(x, 1)};
    });
}

// A layer that is no drop-in replacement: a call has another type, and the
// address is gone.
#include <math.h>
#define lrint (int)lrint

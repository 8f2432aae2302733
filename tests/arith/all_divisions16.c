/* SPDX-License-Identifier: BSD-2-Clause */
/* Every pair of 16-bit operands.  The expected results are counted, not computed. */
/* test-long: run sets=lib16c_O,lib16c_Os timeout=40000 -DQUOTIENT=_fast_uquo */
/* test-long: run sets=lib16c_O,lib16c_Os timeout=40000 -DREMAINDER=_fast_urem */
/* test-long: run sets=lib16c_O,lib16c_Os timeout=40000 -DBOTH=__udivrem16 */
/* test-long: run sets=lib16c_O,lib16c_Os timeout=40000 -DSIGNED -DQUOTIENT=_fast_quo */
/* test-long: run sets=lib16c_O,lib16c_Os timeout=40000 -DSIGNED -DREMAINDER=_fast_rem */
/* test-long: run sets=lib16c_O,lib16c_Os timeout=40000 -DSIGNED -DBOTH=__divrem16 */
/* test-sim: --max-cycles=10000000000000 */
#include <stdint.h>

#include "check.h"

#if defined QUOTIENT
uint16_t QUOTIENT(uint16_t a, uint16_t b);
#define IS_RIGHT(a, b, quotient, remainder) (QUOTIENT(a, b) == (quotient))
#elif defined REMAINDER
uint16_t REMAINDER(uint16_t a, uint16_t b);
#define IS_RIGHT(a, b, quotient, remainder) (REMAINDER(a, b) == (remainder))
#else
uint32_t BOTH(uint16_t a, uint16_t b);
#define IS_RIGHT(a, b, quotient, remainder)                                                        \
    (BOTH(a, b) == ((uint32_t)(remainder) << 16 | (quotient)))
#endif

/* Dividends go from 0 to `last` by `step`, 1 or -1; the divisor is size * sign. */
static inline __attribute__((always_inline)) void sweep(uint16_t last, uint16_t step, uint16_t size,
                                                        uint16_t sign)
{
    const uint16_t b = size * sign;
    const uint16_t whole = size * step;
    uint16_t quotient = 0;
    uint16_t remainder = 0;

    for (uint16_t a = 0;; a += step) {
        CHECK(IS_RIGHT(a, b, quotient, remainder));
        if (a == last)
            return;
        remainder += step;
        if (remainder == whole) {
            remainder = 0;
            quotient += step * sign;
        }
    }
}

/* The quick tests cover a divisor of 0. */
int main(void)
{
    for (uint16_t b = 1; b != 0; b++) {
#ifdef SIGNED
        uint16_t sign = b < 0x8000 ? 1 : UINT16_MAX;
        sweep(0x7fff, 1, b * sign, sign);
        sweep(0x8000, UINT16_MAX, b * sign, sign);
#else
        sweep(UINT16_MAX, 1, b, 1);
#endif
    }
    return 0;
}

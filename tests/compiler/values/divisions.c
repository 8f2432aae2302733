/* SPDX-License-Identifier: BSD-2-Clause */
/* Division by a constant agrees with the library's, whatever is known of the dividend. */
/* test: run sets=lib16c_O,lib16cp_O -O2 */
#include "check.h"
#include "random.h"

#define SAME(type, dividend, divisor)                                                              \
    do {                                                                                           \
        type x = (type)(dividend);                                                                 \
        CHECK(x / (type)(divisor) == x / OPAQUE((type)(divisor)));                                 \
        CHECK(x % (type)(divisor) == x % OPAQUE((type)(divisor)));                                 \
    } while (0)

/* Rounding goes wrong first beside a multiple of the divisor. */
#define CHECKER(divisor)                                                                           \
    __attribute__((noipa)) static void at_##divisor(uint32_t value)                                \
    {                                                                                              \
        SAME(uint32_t, value, divisor);                                                            \
        SAME(int32_t, value, divisor);                                                             \
        SAME(int32_t, value >> 1, divisor);                                                        \
        SAME(uint32_t, value >> 11, divisor);                                                      \
        SAME(uint32_t, value % (divisor) + (value >> 8) % (divisor), divisor);                     \
        SAME(uint32_t, value % (divisor) + (value >> 8) % (divisor) + 2, divisor);                 \
    }                                                                                              \
    static void check_##divisor(uint32_t value)                                                    \
    {                                                                                              \
        uint32_t multiple = value - value % OPAQUE((uint32_t)(divisor));                           \
        at_##divisor(value);                                                                       \
        for (uint32_t near = multiple - 1; near != multiple + 2; near++) {                         \
            at_##divisor(near);                                                                    \
            at_##divisor(-near);                                                                   \
        }                                                                                          \
    }

/* clang-format off */
#define EACH_DIVISOR(DO)                                                                           \
    DO(3) DO(7) DO(14) DO(641) DO(1000) DO(32767) DO(32769) DO(65535) DO(65537) DO(86400)          \
    DO(1000000) DO(0x7fffffff) DO(0x80000001)
/* clang-format on */

EACH_DIVISOR(CHECKER)

__attribute__((noipa)) static void check_words(uint16_t a, uint16_t b)
{
    SAME(uint16_t, a % 255 + (b & 0xff), 255);
    SAME(int16_t, a % 10 + 1, 10);
    SAME(uint16_t, a, 40000);
}

int main(void)
{
    for (int round = 0; round < 300; round++) {
        uint32_t value = (uint32_t)random_operand();
#define RUN(divisor) check_##divisor(value);
        EACH_DIVISOR(RUN)
        check_words((uint16_t)value, (uint16_t)(value >> 16));
    }
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* A quotient and a remainder of the same operands cost one division. */
/* test: run sets=lib16c_O,lib16c_Os */
/* expect-asm[6]: bal\s.*___u?div(rem16|rem32|moddi4)$ */
/* expect-asm[0]: \b__fast_|\b___u?(div|mod)[sd]i3$ */
#include <stdint.h>

#include "check.h"

#define BOTH(type)                                                                                 \
    static __attribute__((noipa)) type both_##type(type a, type b)                                 \
    {                                                                                              \
        return (type)(a / b * 100 + a % b);                                                        \
    }

BOTH(int16_t)
BOTH(uint16_t)
BOTH(int32_t)
BOTH(uint32_t)
BOTH(int64_t)
BOTH(uint64_t)

int main(void)
{
    CHECK(both_int16_t(-47, 10) == -407 && both_uint16_t(47, 10) == 407);
    CHECK(both_int32_t(47, -10) == -393 && both_uint32_t(4000007, 1000) == 400007);
    CHECK(both_int64_t(-40000000007, 1000) == -4000000007);
    CHECK(both_uint64_t(40000000007, 1000) == 4000000007);
    return 0;
}

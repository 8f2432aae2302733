/* SPDX-License-Identifier: BSD-2-Clause */
/* Also 7.7. */
/* test: run sets=lib16c_O,lib16cp_Os */
/* test: run -O0 */
#include "check.h"

#include <limits.h>
#include <stddef.h>

int main(void)
{
    static volatile long wide = 0x1234abcdL;
    static volatile unsigned high = 0xfffe;
    static volatile int minus_seven = -7;
    static volatile int two = 2;

    CHECK(SCHAR_MIN == -128 && SCHAR_MAX == 127 && UCHAR_MAX == 255);
    CHECK(SHRT_MIN == -32768L && SHRT_MAX == 32767 && USHRT_MAX == 65535L);
    CHECK(INT_MIN == -32768L && INT_MAX == 32767 && UINT_MAX == 65535L);
    CHECK(LONG_MIN == -2147483648LL && LONG_MAX == 2147483647 && ULONG_MAX == 4294967295LL);
    CHECK(_Generic((size_t)0, unsigned long: 1, default: 0));

    CHECK((unsigned)minus_seven == 0xfff9);
    CHECK((int)wide == -0x5433 && (signed char)wide == -0x33);
    CHECK((int)high == -2);
    CHECK((minus_seven & 0x7fff) == 0x7ff9 && (minus_seven | two) == -5 && ~minus_seven == 6);
    CHECK(minus_seven % two == -1 && -minus_seven % -two == 1 && minus_seven % 2 == -1);
    CHECK((long)minus_seven % (two + wide - 0x1234abcdL) == -1);
    CHECK(minus_seven >> 1 == -4 && minus_seven >> two == -2 && -wide >> 28 == -2);
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* test: run -Wno-multichar */
#include "check.h"

#include <limits.h>

#if 'ab' == 'b'
#define PREPROCESSOR_AGREES 1
#else
#define PREPROCESSOR_AGREES 0
#endif

int main(void)
{
    static volatile char high = '\xff';

    CHECK(CHAR_BIT == 8 && CHAR_MIN == -128 && CHAR_MAX == 127 && high == -1);
    CHECK('$' == 36 && '@' == 64 && '`' == 96 && 'A' == 65 && '\n' == 10);
    CHECK('\001' == 1 && '\x7f' == 127 && '\200' == -128);
    CHECK('ab' == 'b' && 'a\377' == '\377' && sizeof 'ab' == sizeof(int));
    CHECK(PREPROCESSOR_AGREES);
    return 0;
}

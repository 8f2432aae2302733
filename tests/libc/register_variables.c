/* SPDX-License-Identifier: BSD-2-Clause */
/* The library keeps global register variables across every call, as manual 3.4 asks of any code
   that was compiled without them, and a callback may use them as that section says. */
/* test: run sets=all -fno-builtin -KFemulation */
#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

register int in_r7 __asm__("r7");
register int in_r8 __asm__("r8");
register int in_r9 __asm__("r9");
register int in_r10 __asm__("r10");
register int in_r11 __asm__("r11");

#define KEEPS(...)                                                                                 \
    CHECK((__VA_ARGS__) && in_r7 == 7 && in_r8 == 8 && in_r9 == 9 && in_r10 == 10 && in_r11 == 11)

static _Alignas(4) char a[300], b[300];
static int callers_r8;

/* The library may hold a value of its own in the register while it calls this. */
static int compare(const void *x, const void *y)
{
    int librarys_r8 = in_r8;

    in_r8 = callers_r8;
    int order = (*(const char *)x - *(const char *)y) * in_r8;
    in_r8 = librarys_r8;
    return order;
}

int main(void)
{
    int saved[] = { in_r7, in_r8, in_r9, in_r10, in_r11 };

    in_r7 = 7, in_r8 = 8, in_r9 = 9, in_r10 = 10, in_r11 = 11;
    for (int skew = 0; skew < 4; skew++) {
        KEEPS(memset(a, 'a', 280));
        KEEPS(memcpy(b + skew, a, 290));
        KEEPS(strlen(b + skew) == 280);
        KEEPS(strcmp(a, b + skew) == 0);
        KEEPS(memmove(b + 4, b + skew, 280));
    }
    KEEPS(sprintf(a, "%.3f", 2.625) == 5);
    KEEPS(strtod(a, NULL) == 2.625);
    callers_r8 = in_r8;
    qsort(a, 5, 1, compare);
    KEEPS(strcmp(a, ".2256") == 0);

    in_r7 = saved[0], in_r8 = saved[1], in_r9 = saved[2], in_r10 = saved[3], in_r11 = saved[4];
    return 0;
}

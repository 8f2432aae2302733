/* SPDX-License-Identifier: BSD-2-Clause */
/* A trampoline passes the static chain without disturbing arguments, results or r12. */
/* test: run sets=lib16c_O,lib16cp_far_O warnings=default -O0 */
/* test: run sets=lib16c_O,lib16cp_far_O warnings=default -O2 */
#include "check.h"

struct pair {
    long first, second;
};

__attribute__((noipa)) static long call(struct pair (*function)(long, long, long))
{
    register long kept __asm__("r12") = 0x12345678;
    __asm__ volatile("" : "+r"(kept));
    struct pair result = function(1, 20, 300);
    __asm__ volatile("" : "+r"(kept));
    CHECK(kept == 0x12345678);
    return result.first + result.second;
}

int main(void)
{
    volatile long outer = 70000;
    struct pair nested(long a, long b, long c)
    {
        return (struct pair){ a + b + c, outer++ };
    }

    CHECK(call(nested) == 70321);
    CHECK(nested(0, 0, 0).second == 70001);
    return 0;
}

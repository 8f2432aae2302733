/* SPDX-License-Identifier: BSD-2-Clause */
#include <time.h>

int timespec_get(struct timespec *now, int base)
{
    if (base != TIME_UTC)
        return 0;
    now->tv_nsec = 0;
    return time(&now->tv_sec) == -1 ? 0 : base;
}

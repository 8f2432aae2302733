/* SPDX-License-Identifier: BSD-2-Clause */
#include <time.h>
#include <unistd.h>

time_t time(time_t *tod)
{
    /* A replacement of _Time need not store its result, nor accept a null pointer. */
    time_t stored;
    time_t now = _Time(&stored);

    if (tod)
        *tod = now;
    return now;
}

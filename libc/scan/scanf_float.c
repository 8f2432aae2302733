/* SPDX-License-Identifier: BSD-2-Clause */
#include "scanner.h"

bool __scanf_float(struct scanner *in, void *target)
{
    size_t accepted_count;
    uint32_t bits = __scan_float(in, &accepted_count);

    /* A stream cannot take back the end of "1e+", so C makes that a failure. */
    if (!accepted_count || accepted_count != in->count)
        return false;
    if (target)
        store_integer(target, sizeof bits, bits);
    return true;
}

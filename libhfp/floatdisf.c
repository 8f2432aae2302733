/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

float __floatdisf(int64_t value)
{
    if (value >= 0)
        return __floatundisf((uint64_t)value);
    return float_of(bits_of(__floatundisf(-(uint64_t)value)) | SIGN_BIT);
}

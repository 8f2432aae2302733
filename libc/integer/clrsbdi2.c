/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __clrsbdi2(uint64_t value)
{
    return __clzdi2((int64_t)value < 0 ? ~value : value) - 1;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __clrsbsi2(uint32_t value)
{
    return __clzsi2((int32_t)value < 0 ? ~value : value) - 1;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __clrsbhi2(uint16_t value)
{
    return __clzhi2((int16_t)value < 0 ? ~value : value) - 1;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __ffshi2(uint16_t value)
{
    return value ? __ctzhi2(value) + 1 : 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __popcountdi2(uint64_t value)
{
    return __popcountsi2((uint32_t)value) + __popcountsi2((uint32_t)(value >> 32));
}

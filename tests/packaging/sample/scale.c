/* SPDX-License-Identifier: BSD-2-Clause */
#include "scale.h"

long scale(long value)
{
    return value * 1000 / 7;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include <errno.h>

#include "kernel.h"

float __math_domain_error(uint32_t argument)
{
    if ((argument & ~SIGN_BIT) > INFINITY_BITS)
        return float_of(argument | QUIET_BIT);
    errno = EDOM;
    return float_of(INFINITY_BITS | QUIET_BIT);
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* clock_t clock(void) */
#include "services.h"

SYSTEM_CALL(clock, SERVICE_CLOCK, __system_call_long)

/* SPDX-License-Identifier: BSD-2-Clause */
/* int close(int descriptor) */
#include "services.h"

SYSTEM_CALL(close, SERVICE_CLOSE, __system_call)

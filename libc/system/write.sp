/* SPDX-License-Identifier: BSD-2-Clause */
/* int write(int descriptor, char *buffer, int bytes) */
#include "services.h"

SYSTEM_CALL(write, SERVICE_WRITE, __system_call)

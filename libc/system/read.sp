/* SPDX-License-Identifier: BSD-2-Clause */
/* int read(int descriptor, char *buffer, int bytes) */
#include "services.h"

SYSTEM_CALL(read, SERVICE_READ, __system_call)

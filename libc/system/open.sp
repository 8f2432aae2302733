/* SPDX-License-Identifier: BSD-2-Clause */
/* int open(char *path, int flags, int mode) */
#include "services.h"

SYSTEM_CALL(open, SERVICE_OPEN, __system_call)

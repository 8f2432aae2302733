/* SPDX-License-Identifier: BSD-2-Clause */
/* int unlink(char *path) */
#include "services.h"

SYSTEM_CALL(unlink, SERVICE_UNLINK, __system_call)

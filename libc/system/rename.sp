/* SPDX-License-Identifier: BSD-2-Clause */
/* int rename(char *old, char *new) */
#include "services.h"

SYSTEM_CALL(rename, SERVICE_RENAME, __system_call)

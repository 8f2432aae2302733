/* SPDX-License-Identifier: BSD-2-Clause */
/* off_t lseek(int descriptor, off_t offset, int whence) */
#include "services.h"

SYSTEM_CALL(lseek, SERVICE_LSEEK, __system_call_long)

/* SPDX-License-Identifier: BSD-2-Clause */
/* The default handler for interrupts and the debugger's traps, which cannot tell their number. */
#include "default-handler.h"

DEFAULT_HANDLER(__vector_default, 0)

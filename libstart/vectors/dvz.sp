/* SPDX-License-Identifier: BSD-2-Clause */
/* The default handler for division by zero. */
#include "default-handler.h"

DEFAULT_HANDLER(__vector_dvz, 6)

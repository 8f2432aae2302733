/* SPDX-License-Identifier: BSD-2-Clause */
/* The default handler for an illegal address. */
#include "default-handler.h"

DEFAULT_HANDLER(__vector_iad, 12)

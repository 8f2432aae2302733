/* SPDX-License-Identifier: BSD-2-Clause */
/* The default handler for the non-maskable interrupt. */
#include "default-handler.h"

DEFAULT_HANDLER(__vector_nmi, 1)

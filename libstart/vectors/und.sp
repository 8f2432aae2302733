/* SPDX-License-Identifier: BSD-2-Clause */
/* The default handler for an undefined instruction. */
#include "default-handler.h"

DEFAULT_HANDLER(__vector_und, 10)

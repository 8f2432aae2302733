/* SPDX-License-Identifier: BSD-2-Clause */
/* The default handler for the flag trap. */
#include "default-handler.h"

DEFAULT_HANDLER(__vector_flg, 7)

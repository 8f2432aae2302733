/* SPDX-License-Identifier: BSD-2-Clause */
/* The default handler for the supervisor call. */
#include "default-handler.h"

DEFAULT_HANDLER(__vector_svc, 5)

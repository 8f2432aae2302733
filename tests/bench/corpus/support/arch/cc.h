/* SPDX-License-Identifier: BSD-2-Clause */
/* lwIP's port header. */
#define LWIP_NOASSERT
#define LWIP_NO_UNISTD_H 1
#define LWIP_NO_CTYPE_H 1
#define LWIP_PLATFORM_DIAG(message)
#define LWIP_PLATFORM_ASSERT(message)
#define SSIZE_MAX __LONG_MAX__

/* SPDX-License-Identifier: BSD-2-Clause */
/* The virtual I/O services.  A system call puts one in r0, and leaves its arguments in place. */
#ifndef SYSTEM_SERVICES_H
#define SYSTEM_SERVICES_H

#include <machine/routine.h>

#define SERVICE_TIME 0x300
#define SERVICE_OPEN 0x401
#define SERVICE_CLOSE 0x402
#define SERVICE_READ 0x403
#define SERVICE_WRITE 0x404
#define SERVICE_LSEEK 0x405
#define SERVICE_RENAME 0x406
#define SERVICE_UNLINK 0x407
#define SERVICE_GETENV 0x408
#define SERVICE_CLOCK 0x421

/* clang-format off */
#define SYSTEM_CALL(name, service, caller) FUNC(name); movw $ service, r0; br _##caller; END(name)
/* clang-format on */

#endif

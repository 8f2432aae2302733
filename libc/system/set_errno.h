/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef SYSTEM_SET_ERRNO_H
#define SYSTEM_SET_ERRNO_H

#include <errno.h>

/* Sets errno, if the program has one.  The linker drops the call otherwise, so that output alone
   needs no RAM, and no start-up code to clear it. */
[[gnu::weak]] void __step_set_errno(int error);

#endif

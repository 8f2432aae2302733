/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef DEFAULT_HANDLER_H
#define DEFAULT_HANDLER_H

#include <machine/routine.h>

/* clang-format off */

/* crld makes __unhandled mean __call_fault_hook if there is a hook, else __report_fault. */
#define DEFAULT_HANDLER(name, vector) FUNC(name); movw $ vector, r2; br ___unhandled; END(name)

/* clang-format on */

#endif

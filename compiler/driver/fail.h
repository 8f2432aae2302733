/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef DRIVER_FAIL_H
#define DRIVER_FAIL_H

/* Prints "command: error: message" and exits with status 1. */
[[gnu::format(printf, 1, 2), noreturn]] void fail(const char *format, ...);

#endif

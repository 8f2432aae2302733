/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef _MACHINE_FATAL_H
#define _MACHINE_FATAL_H

#ifdef __cplusplus
extern "C" {
#endif

/* Writes the message and a new line to descriptor 2, and ends the program with status 134. */
void __fatal(const char *__message) __attribute__((__noreturn__));

#ifdef __cplusplus
}
#endif

#endif

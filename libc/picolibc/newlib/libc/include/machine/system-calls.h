/* SPDX-License-Identifier: BSD-2-Clause */
/* The part of <unistd.h> in which the manual (4.3) differs from POSIX. */
#ifndef _MACHINE_SYSTEM_CALLS_H
#define _MACHINE_SYSTEM_CALLS_H

#include <machine/pointer-arguments.h>
#include <sys/_types.h>
#include <sys/cdefs.h>

#ifndef _TIME_T_DECLARED
typedef __time_t time_t;
#define _TIME_T_DECLARED
#endif

_BEGIN_STD_C
int read(int __descriptor, __input_argument __buffer, int __bytes);
int write(int __descriptor, __output_argument __buffer, int __bytes);
time_t _Time(time_t *__timer);
void _eop(int __status) __attribute__((__noreturn__));
_END_STD_C

#ifdef __cplusplus
extern "C++" {
int read(int __descriptor, void *__buffer, int __bytes) __asm__("_read");
int write(int __descriptor, const void *__buffer, int __bytes) __asm__("_write");
int write(int __descriptor, const char *__buffer, int __bytes) __asm__("_write");
}
#endif

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
/* The part of <fcntl.h> in which the manual (4.3.1) differs from POSIX. */
#ifndef _MACHINE_OPEN_H
#define _MACHINE_OPEN_H

#include <machine/pointer-arguments.h>

#define L_SET 0
#define L_INCR 1
#define L_XTND 2

#ifdef __cplusplus
extern "C" int open(char *__path, int __flags, int __mode = 0);
extern "C++" int open(const char *__path, int __flags, int __mode = 0) __asm__("_open");
#elif __has_attribute(__optional_last_argument__)
int open(__path_argument __path, int __flags, int __mode)
    __attribute__((__optional_last_argument__));
#else
/* For editors and analysers, which read this with another compiler. */
int open(__path_argument __path, int __flags, ...);
#endif

#endif

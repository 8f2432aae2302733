/* SPDX-License-Identifier: BSD-2-Clause */
/* The configuration of picolibc: one for all the library sets. */
#ifndef _PICOLIBC_H_
#define _PICOLIBC_H_

#define __PICOLIBC_VERSION__ "1.8.10"
#define __PICOLIBC__ 1
#define __PICOLIBC_MINOR__ 8
#define __PICOLIBC_PATCHLEVEL__ 10
#define _NEWLIB_VERSION "4.3.0"
#define __NEWLIB__ 4
#define __NEWLIB_MINOR__ 3
#define __NEWLIB_PATCHLEVEL__ 0

#define __ASSERT_VERBOSE
#define __ELIX_LEVEL 4
#define __GLOBAL_ERRNO
#define __MATH_ERRNO
#define __NANO_MALLOC
#define __PICO_EXIT
#define __SINGLE_THREAD

#define __TINY_STDIO
#define __IO_DEFAULT 'd'
#define __IO_C99_FORMATS
#define __IO_FLOAT_EXACT
#define __IO_LONG_DOUBLE
#define __IO_LONG_LONG
#define __IO_PERCENT_B
#define __IO_PERCENT_N
#define __IO_WCHAR

#define __HAVE_BITFIELDS_IN_PACKED_STRUCTS
#define __HAVE_COMPLEX
#define __HAVE_BUILTIN_ADD_OVERFLOW 1
#define __HAVE_BUILTIN_ALLOCA 1
#define __HAVE_BUILTIN_COMPLEX 1
#define __HAVE_BUILTIN_CTZ 1
#define __HAVE_BUILTIN_CTZL 1
#define __HAVE_BUILTIN_CTZLL 1
#define __HAVE_BUILTIN_MUL_OVERFLOW 1

#if defined _LIBC && defined __OPTIMIZE_SIZE__
#define __PREFER_SIZE_OVER_SPEED
#endif

#endif

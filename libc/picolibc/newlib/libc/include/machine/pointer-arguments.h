/* SPDX-License-Identifier: BSD-2-Clause */
/* Pointer parameters of the system calls.  The manual (4.3) types them all as char *, and POSIX as
   const char * or void *.  In C a transparent union lets both a call and a replacement use any. */
#ifndef _MACHINE_POINTER_ARGUMENTS_H
#define _MACHINE_POINTER_ARGUMENTS_H

#ifdef __cplusplus
typedef const char *__path_argument;
typedef char *__input_argument;
typedef char *__output_argument;
#else
typedef union {
    const char *__constant;
    char *__text;
    const unsigned char *__constant_bytes;
} __path_argument __attribute__((__transparent_union__));

typedef union {
    void *__any;
    char *__text;
    unsigned char *__bytes;
} __input_argument __attribute__((__transparent_union__));

typedef union {
    const void *__constant;
    void *__any;
    const char *__constant_text;
    char *__text;
    const unsigned char *__constant_bytes;
    unsigned char *__bytes;
} __output_argument __attribute__((__transparent_union__));
#endif

/* ISO C fixes the type of rename. */
#ifdef __STRICT_ANSI__
typedef const char *__iso_path_argument;
#else
typedef __path_argument __iso_path_argument;
#endif

#endif

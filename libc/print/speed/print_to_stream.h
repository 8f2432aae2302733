/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef PRINT_SPEED_PRINT_TO_STREAM_H
#define PRINT_SPEED_PRINT_TO_STREAM_H

#include <stdarg.h>
#include <stdio.h>

/* vfprintf, to standard output if the stream is null. */
int __print_to_stream(FILE *file, const char *format, va_list arguments);

#endif

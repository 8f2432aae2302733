/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <errno.h>
#include <start.h>
#include <unistd.h>

/* Links the constructor that starts the console. */
__asm__(".globl ___console_start");

#endif

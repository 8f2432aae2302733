/* SPDX-License-Identifier: BSD-2-Clause */
/* What the peer's libraries need to write under -msim.  libsim's own _write returns an
   uninitialised variable, and picolibc leaves stdout to the program. */
#include <stdio.h>

int _write(int descriptor, const char *bytes, int count);

/* The arguments are already in the registers that the service reads. */
__asm__(".section .text._write,\"ax\"; .globl __write; .align 2\n"
        "__write: movw $0x404,r0; excp svc; jump (ra)\n"
        ".previous");

#ifdef __PICOLIBC__
static int put(char c, FILE *stream)
{
    (void)stream;
    return _write(1, &c, 1) == 1 ? 0 : EOF;
}

static FILE console = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdout = &console;
FILE *const stderr = &console;
#endif

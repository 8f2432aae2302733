/* SPDX-License-Identifier: BSD-2-Clause */
/* A program may make a device of its own stdout, and exit flushes it. */
/* test: run sets=lib16c_O,lib16c_near_Os */
/* expect-output: HELLO */
/* expect-output: N=1F! */
#include <ctype.h>
#include <stdio.h>
#include <unistd.h>

static char held[16];
static int held_bytes;

static int put(char c, FILE *file)
{
    (void)file;
    return held[held_bytes++] = (char)toupper(c);
}

static int flush(FILE *file)
{
    (void)file;
    int bytes = held_bytes;
    held_bytes = 0;
    return write(1, held, bytes) != bytes;
}

static FILE device = FDEV_SETUP_STREAM(put, NULL, flush, _FDEV_SETUP_WRITE);
FILE *const stdout = &device;

int main(void)
{
    puts("hello");
    printf("n=%x!", 31);
    putchar('\n');
    return 0;
}

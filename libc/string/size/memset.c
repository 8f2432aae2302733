/* SPDX-License-Identifier: BSD-2-Clause */
#include <stdint.h>
#include <string.h>

/* The processor allows a word at any address. */
typedef uint16_t loose_word __attribute__((aligned(1), may_alias));

void *memset(void *to, int c, size_t bytes)
{
    uint16_t pair = (unsigned char)c * 0x0101U;
    char *next = (char *)to + bytes;

    for (unsigned odd_bytes = bytes & 3; odd_bytes; odd_bytes--)
        *--next = (char)pair;
    while (next != to) {
        next -= 4;
        ((loose_word *)next)[0] = pair;
        ((loose_word *)next)[1] = pair;
    }
    return to;
}

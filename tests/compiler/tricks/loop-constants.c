/* SPDX-License-Identifier: BSD-2-Clause */
/* A long constant is loaded ahead of its loop. */
/* test: compile -O2 -fno-unroll-loops */
/* expect-asm[0]: \txord\t\$ */
/* expect-asm: (?s)\tmovd\t\$305419896,.*\n\.L\d+:.*\txord\t\( */
#include <stdint.h>

void scramble(uint32_t *word, const uint32_t *end)
{
    for (; word != end; word++)
        *word ^= 0x12345678;
}

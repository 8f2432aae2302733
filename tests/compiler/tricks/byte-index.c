/* SPDX-License-Identifier: BSD-2-Clause */
/* A byte becomes an index by a load into a cleared pair, and a loop's table moves to r12 or r13. */
/* test: compile -O2 -fno-unroll-loops */
/* expect-asm: \tmovd\t\$0,\(r\d+,(r\d+)\)\n\tloadb\t.*,\1$ */
/* expect-asm: \tloadb\t\[r1[23]\]0\( */
extern const unsigned char table[256];

void translate(unsigned char *text)
{
    for (int i = 0; i < 1000; i++)
        text[i] = table[text[i]];
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Near data has 20-bit addresses, and small constants are stored directly. */
/* test: compile sets=lib16c_near_O -O2 */
/* expect-asm: \tstorw\t\$5,_count:m */
/* expect-asm: \tloadb\t(\[r1[23]\]_table|_table\() */
/* expect-asm: \tstorb\t\$1,0xfffe40 */
int count;
unsigned char table[100];

unsigned char entry(unsigned long index)
{
    count = 5;
    *(volatile unsigned char *)0xfffe40 = 1;
    return table[index];
}

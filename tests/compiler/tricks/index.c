/* SPDX-License-Identifier: BSD-2-Clause */
/* A base in r12 or r13 is added by the access itself. */
/* test: compile -O2 */
/* expect-asm: \tloadb\t\[r12\]0\(r\d+,r\d+\) */
register const unsigned char *base __asm__("r12");

unsigned char entry(unsigned index)
{
    return base[index];
}

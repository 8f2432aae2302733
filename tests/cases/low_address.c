/* SPDX-License-Identifier: BSD-2-Clause */
/* Must compile silently with -O2 -Wall -Werror and keep all three accesses: some parts have RAM at
   address 0. A compile test: check the assembly for the three accesses, and for no trap. */
/* test: compile sets=all */
/* expect-asm[1]: ^\s*storw\s */
/* expect-asm[1]: ^\s*storb\s */
/* expect-asm[1]: ^\s*loadw\s */
/* expect-asm[0]: excp|abort */
void poke(unsigned v)
{
    *(volatile unsigned *)0x40 = v;
    ((volatile unsigned char *)0x100)[3] = 1;
}
unsigned peek0(void)
{
    return *(volatile unsigned *)0; /* NOLINT(clang-analyzer-core.NullDereference) */
}

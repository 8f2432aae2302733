/* SPDX-License-Identifier: BSD-2-Clause */
/* Changing one bit takes one instruction, which no interrupt can split. */
/* test: compile -O0 */
/* test: compile -O2 */
/* test: compile -O0 -msmall-data */
/* test: compile sets=lib16c_near_Os,lib16cp_far_O */
/* expect-asm[2]: sbitb */
/* expect-asm[2]: cbitb */
/* expect-asm[2]: sbitw */
/* expect-asm[2]: cbitw */
/* expect-asm[0]: stor[bw] */
extern volatile unsigned char volatile_byte;
extern volatile unsigned volatile_word;
extern unsigned char byte;

void set(void)
{
    volatile_byte |= 0x80;
    volatile_word |= 0x0400;
    byte |= 2;
    *(volatile unsigned *)0xfffc00L |= 1;
}

void clear(void)
{
    volatile_byte &= ~0x80;
    volatile_word &= ~0x0400U;
    byte &= ~2;
    *(volatile unsigned *)0xfffc00L &= ~1U;
}

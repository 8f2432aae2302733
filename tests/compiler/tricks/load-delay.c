/* SPDX-License-Identifier: BSD-2-Clause */
/* On CR16CPlus a loaded value is not used by the very next instruction. */
/* test: compile sets=lib16cp_O -O2 */
/* expect-asm[0]: \tloadw\t.*,(r\d+)\n\t[a-z]+\t.*\b\1\b */
void step(int *restrict a, int *restrict b)
{
    *a += 3;
    *b += 5;
}

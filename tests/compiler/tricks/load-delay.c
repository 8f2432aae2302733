/* SPDX-License-Identifier: BSD-2-Clause */
/* On CR16CPlus a loaded value is not used by the very next instruction. */
/* test: compile sets=lib16cp_O -O2 */
/* expect-asm[0]: \tloadw\t.*,(r\d+)\n\t[a-z]+\t.*\b\1\b */

/* test: compile sets=lib16cp_O -O2 -fno-schedule-insns2 */
/* expect-asm: \tloadw\t.*,(r\d+)\n\t[a-z]+\t.*\b\1\b */
int mix(const int *a, int b)
{
    return (*a + 3) ^ (b << 2);
}

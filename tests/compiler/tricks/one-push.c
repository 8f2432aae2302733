/* SPDX-License-Identifier: BSD-2-Clause */
/* One push saves the registers and makes a small frame, and one popret undoes it all. */
/* test: compile -Os */
/* test: compile sets=lib16cp_O -Os */
/* expect-asm[1]: \tpush\t */
/* expect-asm[1]: \tpopret\t */
/* expect-asm[0]: \taddd\t.*,\(sp\)|\tjump\t|\tpop\t */
void fill(long *place);

long twice(int extra)
{
    long value;
    fill(&value);
    return value + extra;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* An early exit is a conditional return, ahead of the prologue. */
/* test: compile -O2 */
/* expect-asm: (?s)\tj(eq|ne|lt|le|gt|ge)\t\(ra\).*\tpush\t */
void work(void);

void maybe(int amount)
{
    if (amount > 3) {
        work();
        work();
    }
}

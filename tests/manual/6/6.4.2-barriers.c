/* SPDX-License-Identifier: BSD-2-Clause */
/* An ordinary variable is read and written inside the critical section, not around it. */
/* test: compile -O2 */
/* test: compile -Os */
/* expect-asm: (?s)\sdi\s[^:]*loadw\s+_buffer_counter[^:]*storw[^:]*\sei\s */
/* expect-asm: (?s)\slpr\s[^:]*loadw\s+_buffer_counter[^:]*storw[^:]*\slpr\s */
/* expect-asm[4]: loadw\s+_buffer_counter */
#include <asm.h>

extern int buffer_counter;

void process_a(void)
{
    if (buffer_counter < 10) {
        _di_();
        buffer_counter++;
        _ei_();
    }
}

void process_b(void)
{
    if (buffer_counter > 0) {
        clear_i_bit();
        buffer_counter--;
        set_i_bit();
    }
}

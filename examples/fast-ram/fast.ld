/* SPDX-License-Identifier: BSD-2-Clause */
/* The board's map, and one more memory.  The default layout supplies everything else. */
INCLUDE memory.ld

MEMORY
{
    fast_mem (rwx) : ORIGIN = 0xD00000, LENGTH = 256
}

SECTIONS
{
    .fast : { *(.fast_text) *(.fast) } > fast_mem AT> rom
}

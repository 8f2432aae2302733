#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Halved code addresses, with the examples in C and in assembly.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

cat >labels.s <<'END'
	.text
	.globl _jump_to_abc, _table
_jump_to_abc:
	movd $abc, (r6,r5)
	jump (r6,r5)
	.code_label abc
abc:	movw $20, r0
	jump (ra)
	.code_label handler_1
handler_1:
	movw $3, r0
	jump (ra)
	.code_label _in_c
_table:
	.double handler_1
	.double _in_c
END
cat >main.c <<'END'
extern int (*const table[])(void);
int jump_to_abc(void), foo(void);
int in_c(void) { return 100; }
int main(void)
{
    int (*volatile pointer)(void) = foo;
    if ((long)pointer != 0x400)
        return 1;
    return jump_to_abc() + table[0]() + table[1]() + foo();
}
END
# The call reaches 0x800, where an assembly section has been put.
# shellcheck disable=SC2016 # An immediate operand.
printf '\t.section .fixed, "ax"\n\t.globl kept\nkept:\tmovw $4, r0\n\tjump (ra)\n' >fixed.s
cat >linker.def <<'END'
_foo = 0x800
MEMORY {
    rom: ORIGIN=0, LENGTH=0x800
    fixed: ORIGIN=0x800, LENGTH=0x10
    ram: ORIGIN=0x8000, LENGTH=0x4000
}
SECTIONS {
    .text : { *(.text) *(.rdata_2) } > rom
    .fixed : { *(.fixed) } > fixed
    .data : { *(.data_2) } > ram AT > rom
    .bss : { *(.bss_2) . += 0x400; __STACK_START = .; . += 0x40; __ISTACK_START = .; } > ram
}
END
crcc -O2 -u kept -Wl,-T,linker.def main.c labels.s fixed.s
exits 127 crsim a.out

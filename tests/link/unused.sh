#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# By default, unused sections go only where no script can depend on them.
# test: host sets=lib16c_O
. "$HERE/helpers.sh"

cat >main.c <<'END'
int unused_function(void) { return 1; }
int unused_data = 1;
const int unused_constant = 1;
const int signature __attribute__((section(".signature"))) = 1;
const int version __attribute__((section(".rodata.version"))) = 1;
static const char identity[] __attribute__((used)) = "1.0";
int for_script(void) { return 2; }
__asm__(".pushsection .rdata_2, \"a\"; .globl asm_table; asm_table: .word 1; .popsection");
static const int one __attribute__((section("set"), used)) = 1;
extern const int first[] __asm__("___start_set"), last[] __asm__("___stop_set");
int main(void) { return last - first != 1; }
END
echo 'int by_file(void) { return 3; }' >placed.c
printf '\t.section .rdata_2, "a"\n\t.globl table\ntable: .word 1\n' >table.s
crcc -O2 -c main.c placed.c table.s
cat >script.ld <<'END'
MEMORY { rom : ORIGIN = 0, LENGTH = 32K  ram : ORIGIN = 64K, LENGTH = 4K }
SECTIONS {
    .placed 0x4000 : { placed.o(.text) LONG(_for_script) *(.rodata.version) }
    .text : { *(.text) *(.rodata*) } > rom
    .data : { *(.data) } > ram AT> rom
}
END
kept='_signature _version _for_script _by_file asm_table table'
unused='_unused_function _unused_data _unused_constant'

# shellcheck disable=SC2086 # Lists of names.
{
    quietly crcc main.o placed.o table.o -T script.ld -o a.x
    run a.x
    has a.x $kept
    drops a.x $unused

    quietly crcc main.o placed.o table.o -Wl,--no-gc-sections -o a.x
    run a.x
    has a.x $kept $unused

    quietly crcc main.o placed.o table.o -Wl,--gc-sections -o a.x
    run a.x
    has a.x _identity
    drops a.x $kept $unused
}

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The section pragma and attribute, with the example and its script.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

# section_of SYMBOL
section_of() {
    crobjdump -t case.o | awk -v name="_$1" '$NF == name { print $(NF - 2) }'
}

cat >pragma.c <<'END'
#pragma section (".fast", glob_flags, glob_counter)
unsigned char glob_flags = 1;
short glob_counter = 3;
END
cat >attribute.c <<'END'
unsigned char glob_flags __attribute__ ((section (".fast_1"))) = 1;
short glob_counter __attribute__ ((section (".fast_2"))) = 3;
END
for command in 'crcc pragma.c' 'crcc attribute.c' 'cr++ pragma.c' 'crcc -O2 -fdata-sections pragma.c'; do
    $command -Werror -c -o case.o
    equal "$(section_of glob_flags) $(section_of glob_counter)" '.fast_1 .fast_2'
done

cat >case.c <<'END'
#pragma section(".mine", wide, zero, declared, hidden)
#pragma section(".table", constant)
extern int declared;
long wide = 1;
int zero = 0, declared = 2, other = 3;
static int hidden = 4;
const int constant[] = { 5 };
int *f(int pick) { static int wide = 6; return pick ? &wide : &hidden; }
END
crcc -Werror -c case.c
equal "$(section_of wide) $(section_of zero) $(section_of declared)" '.mine_2 .mine_2 .mine_2'
equal "$(section_of hidden) $(section_of other) $(section_of constant)" '.mine_2 .data_2 .table_2'
crobjdump -h case.o >sections
grep -A1 '\.table_2' sections >flags
matches READONLY flags
crcc -Werror -mcr16cplus -c case.c
equal "$(section_of wide)" .mine_4

# warns PATTERN SOURCE
warns() {
    printf '%b\n' "$2" >case.c
    crcc -c case.c 2>messages
    matches "warning: .*$1" messages
}
warns mixes '#pragma section(".s", a, b)\nint a = 1;\nconst int b = 2;'
warns mixes '#pragma section(".s", a)\n#pragma section(".s", b)\nconst char a[] = "a";\nchar b = 2;'
warns 'common section' '#pragma section(".s", a)\nint a;'
equal "$(section_of a)" '*COM*'
printf 'int a = 1;\n#pragma section(".s", a)\n' >case.c
refuses 'before the definition' crcc -c case.c
printf '#pragma section(".s", a)\n#pragma section(".t", a)\nint a = 1;\n' >case.c
refuses 'conflicting' crcc -c case.c
printf '#pragma section(".s,x", a)\nint a = 1;\n' >case.c
refuses 'not a valid section name' crcc -c case.c
printf '#pragma section(a)\nint a = 1;\n' >case.c
refuses 'expected' crcc -c case.c

cat >linker.def <<'END'
MEMORY {
    rom: ORIGIN=0, LENGTH=0x8000
    ram: ORIGIN=0x8000, LENGTH=0x4000
    /* Define fast memory area */
    fast_mem: ORIGIN=0xff00, LENGTH=0x100
}
SECTIONS {
    .text : { *(.text) } > rom
    .rdata : { *(.rdata_2) *(.rdata_1) } > rom
    /* Direct the .fast section (a unification of all
       .fast_* input sections) to fast memory. */
    .fast : { *(.fast_2) *(.fast_1) } > fast_mem AT > rom
    .data : { *(.data_2) *(.data_1) } > ram AT > rom
    .bss : { *(.bss_2) *(.bss_1) *(COMMON) } > ram
    .stack : { . += 0x400; __STACK_START = .; . += 0x40; __ISTACK_START = .; } > ram
}
END
cat >main.c <<'END'
extern unsigned char glob_flags;
extern short glob_counter;
int main(void)
{
    if ((long)&glob_counter != 0xff00 || (long)&glob_flags != 0xff02)
        return 1;
    return 10 * glob_counter + glob_flags;
}
END
for options in -O0 '-O2 -flto'; do
    # shellcheck disable=SC2086
    crcc $options -Wl,-T,linker.def main.c pragma.c
    exits 31 crsim a.out
done

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -Gdc and -Gds, and how their definitions link.
# test: host sets=lib16c_O
. "$HERE/common.sh"

echo 'int value[4];' >plain.c
echo 'int value[4] = { 0, 9 };' >initialised.c
echo 'extern int value[4]; int main(void) { return value[1]; }' >main.c
crcc -c main.c initialised.c
crcc -c plain.c -o default.o
crcc -c -Gds -Gdc plain.c -o common.o
crcc -c -Gds plain.c -o own.o
cmp default.o common.o
equal "$(crnm common.o | grep -c ' C _value') $(crnm own.o | grep -c ' B _value')" '1 1'
for name in common initialised own; do cp $name.o $name-too.o; done

# links STATUS KIND OBJECT...
links() {
    status=$1 kind=$2
    shift 2
    crcc main.o "$@"
    exits "$status" crsim a.out
    equal "$(crnm a.out | grep -c " $kind _value")" 1
}
links 0 B common.o common-too.o
links 9 D common.o initialised.o common-too.o
links 0 B common.o own.o common-too.o
refuses 'multiple definition' crcc main.o initialised.o initialised-too.o
refuses 'multiple definition' crcc main.o own.o own-too.o
refuses 'multiple definition' crcc main.o own.o initialised.o

# A script places one module's data, and start-up still clears it: crsim's RAM starts as junk.
script 'two (rw) : ORIGIN = 0x200000, LENGTH = 1K' 'SECTIONS { foosec : { own.o(.bss*) } > two }'
links 0 B -T memory.ld common.o own.o
equal "$(address_of value)" 200000

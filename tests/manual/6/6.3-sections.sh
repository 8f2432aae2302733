#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The section that each kind of object goes to, in each data model.
# test: host sets=lib16cp_O
. "$ROOT/tests/support/check.sh"

cat >data.c <<'END'
const char const_1 = 1; const int const_2 = 1; const long const_4 = 1;
char data_1 = 1; int data_2 = 1; long data_4 = 1;
char zero_1 = 0; int zero_2 = 0; long zero_4 = 0;
static int local __attribute__((used));
int common;
void code(void) {}
__attribute__((constructor)) static void construct(void) { common = 1; }
__attribute__((destructor)) static void destruct(void) { common = 2; }
END

# lies SYMBOL SECTION
lies() {
    equal "$1 $(crobjdump -t data.o | awk -v name="_$1" '$NF == name { print $(NF - 2) }')" "$1 $2"
}

# model NAME CONSTANTS DATA BSS
model() {
    crcc -mcr16cplus "-mdata-model=$1" -c data.c
    for alignment in 1 2 4; do
        lies const_$alignment "$2_$alignment"
        lies data_$alignment "$3_$alignment"
        lies zero_$alignment "$4_$alignment"
    done
    lies local "$4_2"
    lies code .text
    crobjdump -h data.o >sections
    matches ' \.ctor ' sections
    matches ' \.dtor ' sections
}
model standard .rdata .data .bss
model near .nrdat .ndata .nbss
model far .frdat .fdata .fbss

crcc -c data.c
lies data_4 .data_2

# A script can tell the three kinds of common symbol apart.
for name in standard near far; do
    echo "int in_$name;" >$name.c
    crcc -mcr16cplus -mdata-model=$name -c $name.c
done
cat >commons.def <<'END'
SECTIONS {
    .near 0x1000 : { *(.ncommon) }
    .standard 0x200000 : { *(.COMMON) }
    .far 0x3000000 : { *(.fcommon) }
}
END
crld -e 0 --no-gc-sections -T commons.def near.o standard.o far.o -o commons
crnm commons >symbols
matches '^00001000 . _in_near' symbols
matches '^00200000 . _in_standard' symbols
matches '^03000000 . _in_far' symbols

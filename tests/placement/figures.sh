#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Prints the tables of docs/placement.md.  Run it by `make placement-figures`.
HERE=$(cd "$(dirname "$0")" && pwd) ROOT=$PWD
PATH=$ROOT/build/toolset/bin:$PATH
. "$HERE/common.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# cost FUNCTION: its bytes, and the model cycles of its one call, in a.out.
cost() {
    crsim "--function=$1" --figures=figures a.out
    echo "$(bytes_of "$1") | $(awk '$1 == "function" { print $4 }' figures)"
}

# step LABEL ADDRESS LINKAGE PLACE OPTION...: `step`, with its variables at ADDRESS.
step() {
    label=$1 address=$2 linkage=$3 place=$4
    shift 4
    cat >step.c <<END
volatile int $place input = 1, $place level = 2, $place peak = 3, $place count = 4;
$linkage __attribute__((noinline)) void step(void)
{
    int value = input + level;
    level = value;
    peak = value;
    count = count + 1;
}
int main(void) { step(); return 0; }
END
    script "here (rw) : ORIGIN = $address, LENGTH = 1K" \
        'SECTIONS { .here : { step.o(.data* .ndata* .fdata*) } > here AT> rom }
REGION_ALIAS("small_ram", here)'
    crcc -O2 -mcr16cplus "$@" -c step.c
    crcc -O2 -mcr16cplus -T memory.ld step.o
    echo "| $label | $address | $(cost step) |"
}

echo '| Variables | Address | Bytes | Model cycles |'
echo '|---|---|---|---|'
step 'Standard' 0x200000 '' ''
step 'Near' 0x80000 '' __near
step 'Far' 0x2000000 '' __far
step 'Small data, in a static function' 0x2000000 static '' -msmall-data
step 'Small data, in an external function' 0x2000000 '' '' -msmall-data
step 'A cregister region' 0x2000000 '' '__attribute__((cregister("here")))'

# call LABEL STATEMENT: what the statement adds to an empty function, on CR16C.
call() {
    cat >call.c <<END
volatile unsigned long in = 0x12345; volatile unsigned out;
__attribute__((noipa)) void f(void) { $2; }
int main(void) { f(); return 0; }
END
    crcc -O2 call.c
    cost f | awk -v label="$1" '{ printf "| %s | %d | %d |\n", label, $1 - 2, $3 - 3 }'
}

echo
echo '| Statement | Bytes | Model cycles |'
echo '|---|---|---|'
for n in 1 10 1000 1000000; do call "\`__delay_cycles($n)\`" "__delay_cycles($n)"; done
call "\`out = __lmbd(in, 1)\`" 'out = __lmbd(in, 1)'

# image LABEL OPTION...: the ROM image and the run of a program, on CR16C.
image() {
    label=$1
    shift
    crcc -O2 "$@"
    crobjcopy -O binary a.out image
    crsim --figures=figures a.out >/dev/null
    echo "| $label | $(wc -c <image) | $(awk '$1 == "cycles" { print $2 }' figures) |"
}

printf '#include <stdio.h>\nint main(int n, char **v) { printf("%%d\\n", n); return !v; }\n' >print.c
echo 'volatile int table[1000] = { 1, 2, 3, [500] = 4 }; int main(void) { return table[9]; }' >table.c
echo
echo '| Program | ROM bytes | Model cycles |'
echo '|---|---|---|'
image 'printf of a number' print.c
image "The same, with \`-Wl,--no-relax\`" print.c -Wl,--no-relax
image 'A sparse table of 2,000 bytes' table.c
image "The same, with \`-Wl,--compress-data\`" table.c -Wl,--compress-data

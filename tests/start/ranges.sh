#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Copying and clearing, at each parity and around each block size, touch exactly their ranges,
# and large ranges meet their budgets of model cycles.
# test: host sets=lib16c_O
. "$ROOT/tests/link/helpers.sh"

sizes='1 2 3 127 128 129 130 159 160 161 162 191 192 193 194 1001'
echo 'INCLUDE memory.ld SECTIONS {' >script.ld
printf '\t.section .rdata_2, "a"\n\t.globl _cases\n_cases:\n' >cases.s
: >ranges.s
n=0
for size in $sizes; do
    for odd in 0 1; do
        for image_odd in 0 1; do
            n=$((n + 1))
            place=$((0x800000 + n * 0x1000 + odd))
            echo ".d$n $place : AT($((0x10000 + n * 0x400 + image_odd))) { *(.d$n) }
                .z$n $((place + 0x800)) : AT($((place + 0x800))) { *(.z$n) }" >>script.ld
            echo "	.long $place, $size" >>cases.s
            printf '\t.section .d%s, "aw"\n\t.set i, 0\n\t.rept %s\n\t.byte i %% 251 + 1\n' $n "$size"
            printf '\t.set i, i + 1\n\t.endr\n\t.section .z%s, "aw", @nobits\n\t.space %s\n' $n "$size"
        done
    done
done >ranges.s
echo '} INSERT AFTER .fbss' >>script.ld
echo '	.long 0, 0' >>cases.s

cat >main.c <<'END'
extern const struct { unsigned char *data; long size; } cases[];
enum { GUARD = 0xEE, ZEROS = 0x800 };
void __early_init(void)
{
    for (int c = 0; cases[c].data; c++)
        for (long i = -2; i < cases[c].size + 2; i++)
            cases[c].data[i] = cases[c].data[ZEROS + i] = GUARD;
}
int main(void)
{
    for (int c = 0; cases[c].data; c++)
        for (long i = -2; i < cases[c].size + 2; i++) {
            int inside = i >= 0 && i < cases[c].size;
            if (cases[c].data[i] != (inside ? i % 251 + 1 : GUARD) ||
                cases[c].data[ZEROS + i] != (inside ? 0 : GUARD))
                return c + 1;
        }
    return 0;
}
END
quietly crcc -O2 main.c cases.s ranges.s -T script.ld -o a.x
run a.x

# budget DEFINITION HUNDREDTHS-OF-A-CYCLE-A-BYTE
budget() {
    echo "volatile char large[1025]$1; int main(void) { return large[1024]; }" >large.c
    crcc -O2 large.c -o a.x
    run --function=init_bss_data --figures=figures.txt a.x
    cycles=$(awk -F '\t' '$2 == "init_bss_data" { print $4 }' figures.txt)
    [ "$cycles" -gt 500 ] || fail "only $cycles cycles were counted"
    [ $((cycles * 100)) -le $((1025 * $2)) ] || fail "$cycles cycles for '$1'"
}
budget ' = { 1 }' 150
budget '' 80

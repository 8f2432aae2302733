#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Calls and branches take their shortest forms, also between files, with no option.
# test: host sets=lib16c_O
. "$HERE/common.sh"

echo 'int target(void); int jumper(void) { return target(); }' >jumper.c
echo 'int target(void) { return 7; }' >target.c
echo 'int jumper(void); int main(void) { return jumper() + 1; }' >main.c

# With this many bytes between the two, the tail call takes that many.
for case in 0:2 1000:4 100000:6; do
    printf '\t.text\n\t.globl gap\ngap:\t.space %s\n' "${case%:*}" >gap.s
    crcc -O2 -u gap main.c jumper.c gap.s target.c
    exits 8 crsim a.out
    equal "$(bytes_of jumper)" "${case#*:}"
    crobjdump -d --disassemble=_main a.out >listing
    matches ':.(.. ){4} +.bal' listing
done

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Builds a boot loader and an application, joins their images, and boots the result.
# test: host sets=lib16c_O
set -eu
source=$(dirname "$0")

for program in loader application; do
    crcc -O2 "$source/$program.c" -L "$source" -T $program.ld -o $program.x
    crobjcopy -O binary $program.x $program.bin
done

# The application's place is 16 KB into the ROM.
cp loader.bin rom.bin
truncate -s 16K rom.bin
cat application.bin >>rom.bin

crsim --board=loader.x --binary=0 rom.bin | tee output.txt
grep -qx 'application: boot 1, answer 42' output.txt

# Alone, the loader finds blank ROM.
crsim loader.x | grep -x 'loader: no application'

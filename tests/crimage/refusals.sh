#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Bad requests say what is wrong, and leave the output as it was.
# test: host
. "$ROOT/tests/crimage/fixture.sh"

mkdir out
echo old >out/a.bin
refused() {
    message=$1
    shift
    refuses "$message" crimage "$@"
    equal "$(ls -A out) $(cat out/a.bin)" 'a.bin old'
}

refused 'between 0x50 and 0xf00000; use --split' regions.x -o out/a.bin
refused 'between 0x50 and 0xf00000' regions.x --fill 0 -o out/a.hex
refused 'between 0x4 and 0x40' regions.x --region rom --region table --max-fill 59 -o out/a.bin
refused "no region 'flash'; it has: rom table ram dsp" regions.x --region flash -o out/a.bin
refused 'no bytes to load in the chosen regions' regions.x --region ram -o out/a.bin
refused 'more than --pad-to' regions.x --split --pad-to 8 -o out/a.bin
refused 'pass the end of region dsp' regions.x --split --pad-to 1K --region dsp -o out/a.bin
refused 'needs bytes of one region' regions.x --region rom --region table --whole-region -o out/a.bin
refused 'not a size' regions.x --pad-to 257M -o out/a.bin
refused 'not a byte' regions.x --fill 256 -o out/a.bin
refused "no symbol 'nothing'" regions.x --split --crc32 nothing -o out/a.bin
refused "'sum' has 2 bytes, not 4" regions.x --split --crc32 sum -o out/a.bin
refused "'blank' is not in the image" regions.x --split --crc32 blank -o out/a.bin
refused 'no range within the image' regions.x --split --crc32 crc --over 0,0x100 -o out/a.bin
refused 'cannot name an array' regions.x --split --name 'a; int b' -o out/a.c
refused "no symbol 'nothing'" regions.x --split --symbol nothing -o out/a.c
refused 'false failed' regions.x --split --host-cc false -o out/a.o
refused 'extension names no format' regions.x -o out/a.img
refused 'either -o FILE or --send' regions.x
refused 'missing.x: No such file' missing.x -o out/a.bin
refused 'regions.o: ' regions.o -o out/a.bin
head -c 100 regions.x >cut.x
refused 'cut.x: ' cut.x -o out/a.bin
refused 'is the input file' regions.x -f ihex -o ./regions.x
mkfifo pipe.hex
refused 'not a regular file' regions.x -o pipe.hex

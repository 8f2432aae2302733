#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Regions, gaps, padding and the formats for programmers.
# test: host
. "$ROOT/tests/crimage/fixture.sh"

crimage regions.x --region rom --region table -o near.bin
equal "$(size near.bin)" 80
equal "$(bytes near.bin 0 6)" 01020304ffff
equal "$(bytes near.bin 63)" ff31323334353637383900000000005555

crimage regions.x --split -o part.bin
equal "$(echo part*)" 'part-dsp.bin part-rom.bin part-table.bin'
equal "$(bytes part-rom.bin) $(bytes part-dsp.bin) $(size part-table.bin)" '01020304 d5d6 16'

crimage regions.x --region dsp --fill 0 --pad-to 5 -o padded.bin
equal "$(bytes padded.bin)" d5d6000000
crimage regions.x --region rom --align 3 --format binary -o aligned
equal "$(bytes aligned)" 01020304ffff
crimage regions.x --split --whole-region -o whole.bin
equal "$(size whole-rom.bin) $(size whole-table.bin) $(size whole-dsp.bin)" '64 64 16'

# Records keep gaps, so far-apart regions fit in one small file.
crimage regions.x -o 'all of it.hex'
tr -d '\r' <'all of it.hex' >found
matches '^:00000001FF$' found
for record in ':0400000001020304F2' ':0200000400F00A' ':02000000D5D653'; do
    matches "^$record\$" found
done
crimage regions.x -o all.srec
matches '^S206F00000D5D65E' all.srec
crimage regions.x --region rom --region table --fill 0xff -o near.hex
crobjcopy -I ihex -O binary near.hex back.bin
cmp near.bin back.bin
crimage regions.x --region rom --region table -o near.srec
crimage near.srec -o back.bin
cmp near.bin back.bin

# The same input gives the same bytes, whatever the output is called.
crimage regions.x -o other.srec
cmp all.srec other.srec

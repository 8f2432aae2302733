#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# --crc32 and --checksum.
# test: host
. "$ROOT/tests/crimage/fixture.sh"

# The standard check value of CRC-32 is 0xcbf43926.
crimage regions.x --region table --crc32 crc --over digits,crc -o digits.bin
equal "$(bytes digits.bin 9 4)" 2639f4cb

# gzip ends with the CRC-32 of its input.
crc32() {
    gzip >crc.gz
    bytes crc.gz $(($(size crc.gz) - 8)) 4
}
crimage regions.x --region rom --region table --crc32 crc -o middle.bin
equal "$(bytes middle.bin 73 4)" "$({ head -c 73 middle.bin && tail -c 3 middle.bin; } | crc32)"
crimage regions.x --split --whole-region --crc32 last_long -o last.bin
equal "$(bytes last-table.bin 60)" "$(head -c 60 last-table.bin | crc32)"

# Records must state the gaps that the check covers.
crimage regions.x --region rom --region table --crc32 crc -o middle.hex
crobjcopy -I ihex -O binary middle.hex back.bin
cmp middle.bin back.bin

# A variable is patched where its initial value is stored.  '1' + ... + '9' is 0x1dd.
crimage regions.x --region table --checksum sum -o sum.bin
equal "$(bytes sum.bin 14)" dd01
crimage regions.x --split --checksum sum --over 1,4 -o other.bin
equal "$(bytes other-table.bin 14)" 0900

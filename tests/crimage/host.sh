#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Arrays and objects for a main processor.
# test: host
. "$ROOT/tests/crimage/fixture.sh"

for output in image.c image.h ./-image.o; do
    crimage regions.x --region table --name dect --symbol crc --symbol blank --symbol crc -o "$output"
done
for image in image.c ./-image.o; do
    cc -Wall -Wextra -Werror -include image.h "$HERE/main_processor.c" "$image" -o main
    equal "$(./main)" '16 40 0 49 8002 123456789'
done

crimage regions.x --split -o parts.c
matches '^const uint8_t cr16_image_dsp\[2\]' parts-dsp.c

# Any compiler will do, and its options stay single words.
crimage regions.x --region rom --host-cc crcc --host-flag '-DUNUSED=a b' -o cross.o
crobjdump -f cross.o >header
matches 'elf32-cr16' header

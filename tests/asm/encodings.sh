# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host timeout=600
# Every instruction in every form; see encodings.c.
. "$ROOT/tests/asm/bare.sh"
encodings=$ROOT/build/tests/asm-encodings

"$encodings" binary >all.bin
crobjdump -Dz --no-show-raw-insn -b binary -m cr16 all.bin >all.txt
"$encodings" listing <all.txt >listed.txt
build listed <listed.txt

for way in constant forward; do
    "$encodings" source $way | build $way
done

"$encodings" source relocated | build relocated --defsym external=-0x1234 --no-relax
bare_link relocated.o --defsym external=-0x1234 -o relaxed.x
crobjcopy -O binary relaxed.x relaxed.bin

for way in listed constant forward relocated relaxed; do
    "$encodings" check $way $way.bin
done

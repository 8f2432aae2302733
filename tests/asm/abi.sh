# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O
# Objects whose ABI would silently differ.
. "$ROOT/tests/asm/bare.sh"

# patch_byte FILE OFFSET OCTAL
patch_byte() {
    printf '%b' "\\0$3" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

echo 'here: .long here' >plain.s
crasm plain.s -o plain.o

cp plain.o national.o
patch_byte national.o 18 147
refuses "national.o: .*National's toolset.*crcc" bare_link national.o

cp plain.o old-as.o
patch_byte old-as.o 37 0
refuses 'old-as.o: .*old GNU assembler.*crasm' bare_link old-as.o

echo '.ident "GCC: (GNU) 11.3.0"; .globl _old; _old: nop' >old-gcc.s
crasm old-gcc.s -o old-gcc.o
refuses 'old-gcc.o: .*old GNU compiler.*crcc' bare_link old-gcc.o
crar rc libold.a old-gcc.o
bare_link plain.o libold.a
refuses 'libold.a.old-gcc.o.: .*old GNU compiler' bare_link -u _old plain.o libold.a

echo '.gnu_attribute 4, 2' >future.s
crasm future.s -o future.o
refuses 'future.o: .*newer version of the ABI' bare_link future.o

# Wrapped data has no ABI to get wrong.
crobjcopy -I binary -O elf32-cr16 plain.s data.o
bare_link plain.o data.o

echo 'int puts(const char *); int main(void) { return puts("") < 0; }' >main.c
echo 'int other;' >other.c
crcc -c main.c
crcc -c -mcr16cplus other.c -o plus.o
refuses 'main.o was compiled for CR16C and plus.o for CR16CPlus.*--allow-mixed-cores' \
    bare_link main.o plus.o plain.o --defsym _puts=0
refuses 'compiled for CR16C' bare_link --oformat binary main.o plus.o --defsym _puts=0
bare_link main.o plus.o plain.o --defsym _puts=0 --allow-mixed-cores
crreadelf -hA plus.o >record
matches 'Machine: .*CR16' record
matches 'Core: CR16CPlus' record
crcc -c -mdata-model=near other.c -o near.o
bare_link main.o near.o --defsym _puts=0 2>messages
lacks . messages

for option in -fpack-struct -fshort-enums; do
    crcc $option main.c other.c plain.o 2>messages
    lacks . messages
    crcc -c $option other.c
    crcc main.o other.o 2>messages
    matches "warning: main.o and other.o .*$option" messages
done

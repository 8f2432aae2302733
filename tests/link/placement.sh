#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# One module's zeros in a memory of their own, register blocks, and cregister regions.
# test: host sets=lib16c_O
. "$HERE/helpers.sh"

echo 'volatile long own[33]; static volatile char byte; int get(void) { return own[32] | byte; }' >foo.c
echo 'int get(void); volatile int other; int main(void) { return get() | other; }' >main.c
cat >added.ld <<'END'
INCLUDE memory.ld
MEMORY { two : o = 0xA0000 + 12M, l = 0x200 }
SECTIONS { foosec : { foo.o(.bss) } > two }
END
cat >whole.ld <<'END'
MEMORY { one : o = 0, l = 64K  two : o = 0xA0000 + 12M, l = 0x200 }
SECTIONS { .text : { } > one  .data : { } > one  .bss : { } > one
    foosec : { foo.o(.bss) } > two }
END
crcc -fno-common -O2 -c foo.c main.c
echo 'MEMORY { two : o = 0xCA0000, l = 0x200 }
    SECTIONS { foosec : { foo.o(.bss) } > two AT> rom } INSERT AFTER .text' >insert.ld
for script in added.ld whole.ld insert.ld; do
    quietly crcc main.o foo.o -T $script -o a.x
    run a.x
    lies a.x _own 0xCA0000 0xCA0200
    lies a.x _other 0 0xF0000
done

crcc -flto -c foo.c
crcc main.o foo.o -T added.ld -o a.x 2>messages.txt
matches 'warning: the script places foo.o by its name.*-fno-lto' messages.txt

# Addresses from the command line, and a section that C can name, need no script.
echo 'volatile int own __attribute__((section("own"))) = 3; volatile int data = 4;
int main(void) { return own + data != 7; }' >main.c
quietly crcc main.c -Wl,-Ttext=0x200000,-Tdata=0x900000 -o a.x
run a.x
equal "$(address a.x start) $(address a.x _data)" "$((0x200000)) $((0x900000))"
quietly crcc main.c -o a.x
boot a.x

# The program loads its overlays itself, and zeros that share an address are still cleared.
cat >overlay.ld <<'END'
INCLUDE memory.ld
SECTIONS {
    OVERLAY 0x800000 : AT(0x8000) { .one { *(.one) } .two { *(.two) } }
    .zeros 0x900000 : AT(0x900000) { *(.bss.shared) }
    .scratch 0x900000 (NOLOAD) : { . += 8; }
} INSERT AFTER .fbss
END
echo 'volatile long one __attribute__((section(".one"))) = 1, two __attribute__((section(".two"))) = 2;
volatile long zero __attribute__((section(".bss.shared")));
int main(void) { return one == 1 || one == 2 || zero != 0; }' >main.c
quietly crcc main.c -T overlay.ld -o a.x
run a.x

# A block of registers is neither loaded nor cleared, and keeps its place when it is unused.
cat >device.s <<'END'
	.section .peripheral.unused, "awG", @nobits, unused, comdat
	.space	4
	.section .peripheral.uart, "awG", @nobits, uart, comdat
	.globl	_uart
_uart:	.space	2
END
echo 'extern volatile int uart; int main(void) { return uart != 0x1234; }' >main.c
crcc -O2 -c main.c device.s
echo 'SECTIONS { .io 0xFF8000 : { *(.peripheral.unused) *(.peripheral.uart) } } INSERT AFTER .bss' >io.ld
quietly crcc main.o device.o device.o -T io.ld -Wl,--gc-sections -o a.x
run --io-value=0xFF8004,2,0x1234 a.x
[ "$(rom_bytes a.x)" -lt 300 ] || fail 'the registers are in the image'
refuses 'no address for the registers in .peripheral.u' crcc main.o device.o -o a.x

cat >mem.s <<'END'
	.section .cregister.MEM.data.x, "aw"
	.globl	_x, _y, _base
_x:	.word	7
	.section .cregister.MEM.bss, "aw", @nobits
_y:	.space	2
	.section .rdata_2, "a"
_base:	.long	__cregister_MEM
END
echo 'extern volatile int x, y; extern const long base;
int main(void) { return x != 7 || y != 0 || base != 0xD00000 || (long)&x != base; }' >main.c
refuses 'uses cregister\("MEM"\): add a region' crcc main.c mem.s -o a.x
echo 'MEMORY { MEM : o = 0xD00000, l = 256 }' >mem.ld
quietly crcc main.c mem.s -T mem.ld -o a.x
boot a.x

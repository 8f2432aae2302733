#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Link lines from the days of the GNU compiler.
# test: host sets=lib16c_Os
. "$ROOT/tests/support/check.sh"

echo 'volatile long n = 70; int main(void) { return (int)(n / (n - 60)); }' >main.c
cr16-elf-gcc -Os -flto -ffunction-sections -Wl,--gc-sections main.c -lm -lgcc
exits 7 crsim a.out

cat >start.S <<'END'
	.globl _start
_start:	movd $__STACK_START, (sp)
	movd $_answer@c, (r1,r0)
	jal (ra), (r1,r0)
	movw r0, r2
	bal (ra), __exit
END
echo '__attribute__((used)) int answer(void) { volatile long n = 70; return n / (n - 60); }' >answer.c
cr16-elf-gcc -Os -nostartfiles -flto -Wl,--gc-sections start.S answer.c -lgcc
exits 7 crsim a.out

crcc -### -nostdlib main.c 2>commands
lacks ' -l(start|c|d)\b' commands
crcc -### -nodefaultlibs main.c 2>commands
matches ' -lstart' commands
lacks ' -lc\b' commands
echo 'int from_input;' | crcc -x c -c - -o input.o
crcc -r input.o -o partial.o
crnm partial.o >symbols
matches _from_input symbols
lacks start symbols

crcc -c -mdata-model=medium -mbit-ops main.c -o old.o
crcc -c main.c
cmp old.o main.o
cmp "$(crcc -Os -print-libgcc-file-name)" "$TOOLSET/$SET/libc.a"
cmp "$(crcc -Os -print-file-name=libhfp.a)" "$TOOLSET/$SET/libhfp.a"

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Each piece of libstart is replaced by linking another, and its source builds as installed.
# test: host sets=lib16c_O
. "$ROOT/tests/link/helpers.sh"

crcc -O2 -I"$ROOT/tests/support" -c "$ROOT/tests/link/everything.c"
for source in "$TOOLSET"/src/libstart/*.sp "$TOOLSET"/src/libstart/init/*.sp \
    "$TOOLSET"/src/libstart/vectors/*.sp; do
    case $source in */reset.sp | */call_fault_hook.sp) continue ;; esac
    crcc -c "$source" -o piece.o
    quietly crld everything.o piece.o -lstart -lc -ld -o a.x
    boot a.x || fail "with a copy of $source"
done

echo 'int main(void) { return 0; }' >empty.c
for piece in init_bss_data __do_global_ctors __do_global_dtors; do
    echo "void _eop(int); void $piece(void) { _eop(42); }" >piece.c
    quietly crcc empty.c piece.c -o a.x
    exits 42 run a.x
done
echo 'void _eop(int status) { *(volatile int *)0xFF1000 = status + 5; for (;;); }' >piece.c
crcc empty.c piece.c -o a.x
refuses 'write 0xff1000 = 0x0*5' run --io-log=0xFF1000,2 --max-cycles=1000 a.x

# An init_bss_data in C that knows only the standard symbols serves near data too.
cat >piece.c <<'END'
extern char __DATA_START[], __DATA_END[], __DATA_IMAGE_START[], __BSS_START[], __BSS_END[];
void init_bss_data(void)
{
    for (char *to = __DATA_START, *from = __DATA_IMAGE_START; to != __DATA_END;)
        *to++ = *from++;
    for (char *to = __BSS_START; to != __BSS_END;)
        *to++ = 0;
}
END
crcc -O2 -mdata-model=near -I"$ROOT/tests/support" -c "$ROOT/tests/link/everything.c" -o near.o
quietly crcc near.o piece.c -o a.x
boot a.x

# An entry that is not first in its section, called _start, with its stack in the bss.
cat >start.s <<'END'
	.text
	.word	0, 0
	.globl	_start
_start:	movd	$stack + 400, (sp)
	bal	(ra), _init_bss_data
	bal	(ra), ___do_global_ctors
	bal	(ra), _main
	br	_exit
	.lcomm	stack, 400
END
quietly crcc everything.o start.s -o a.x
boot a.x

# All of the code but start runs from RAM.
cat >ram.ld <<'END'
MEMORY { rom : ORIGIN = 0, LENGTH = 16K  ram : ORIGIN = 64K, LENGTH = 16K }
SECTIONS {
    .boot : { *libstart.a:start.o(.text) } > rom
    .text : { *(.text) } > ram AT> rom
    .data : { *(.data) } > ram AT> rom
    .bss : { *(.bss) } > ram
}
END
quietly crcc everything.o -T ram.ld -o a.x
boot a.x
lies a.x _main 0x10000 0x14000

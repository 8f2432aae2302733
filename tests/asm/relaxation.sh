# shellcheck shell=sh disable=SC2016
# SPDX-License-Identifier: BSD-2-Clause
# test: host
# Particular cases of linker relaxation.  random-programs.sh mixes them at large.
. "$ROOT/tests/asm/bare.sh"

# Each form is taken up to its very limit.
for pair in '15 54f0' '9 54b0 0009' '-0x8000 54b0 8000' '0x8000 0500 8000' '0xfffff 050f ffff' \
    '0x100000 0070 0010 0000'; do
    gives "${pair#* }" 'movd $x, (r1,r0)' --defsym "x=${pair%% *}"
done
gives '050f ffff' 'movd $x@c, (r1,r0)' --defsym x=0x1ffffe
gives '890e ffff 0012 ff00 0000 890f 0000' 'loadw x, r0; loadw x+1, r0; loadw y, r0' \
    --defsym x=0xeffff --defsym y=0xff0000
gives '9d0d 9f0d 001c' 'loadw x-y(r13), r0; loadw x+2-y(r13), r0' --defsym x=0x50001a --defsym y=0x500000
gives '17ef' 'br x' --defsym x=0x10fe
gives '18e0 0100' 'br x' --defsym x=0x1100
gives '5400' '.weak x; movd $x, (r1,r0)'

# A branch that is in range only once it has shrunk itself.
printf 'br far; .space 252; .section .text.b, "ax"; far: nop\n' | build self
equal "$(address far self.x)" 10fe

# What must not shrink.
long='0070 0000 0000'
gives "$long" 'movd $x:l, (r1,r0)' --defsym x=0
gives "$long" 'movd $x, (r1,r0)' --defsym x=0 --no-relax
gives "$long" '.data; movd $x, (r1,r0)' --defsym x=0
gives "10e4 $long 5400" 'br .+8; movd $x, (r1,r0); movd $x, (r1,r0)' --defsym x=0
gives "$long 0000 5400" 'a: movd $x, (r1,r0); .space 8-(.-a); movd $x, (r1,r0)' --defsym x=0
gives "$long 0012" 'a: movd $x, (r1,r0); .word (.-a)*3' --defsym x=0
gives "$long ffff" 'movd $x, (r1,r0); .align 4, 0xff' --defsym x=0
echo 'a: movd $x, (r1,r0); .globl size; size = .-a' | build size --defsym x=0
equal "$(address size size.x) $(words size.bin)" "6 $long"
crasm -mno-relax gives.s -o fixed.o
crobjdump -r fixed.o >relocations
lacks RELAX relocations

# The end of a table stays its end when the padding after it is empty.
gives "$long 0001 1008" 'movd $x, (r1,r0); .word 1; end: .align 8; .word end' --defsym x=0

# Padding grows when what precedes it shrinks; short branches and tables across it must still fit.
echo 'movd $x, (r1,r0); nop; beq0w r0, 1f; .space 30; .align 8; 1: nop' | build reach --defsym x=0
crobjdump -d reach.x >listing
matches 'beq0w.r0,1028' listing
echo 'movd $x, (r1,r0); 1: .space 254; .align 4; 2: .data; .byte (2b-1b)/2' |
    build table --defsym x=0x1000
equal "$(tail -c 1 table.bin | od -An -tu1 | xargs)" 127

# A call that is marked optional goes if it leads to the empty routine.
optional='bal (ra), step@opt; nop; .globl ___no_step; ___no_step: jump (ra)'
gives '2c00 0aee' "$optional" --defsym step=___no_step
gives 'c000 1000 2c00 0aee' "$optional" --defsym step=0x2000

# Debugging information follows the code.
build frames --defsym x=0 --emit-relocs <<'END'
	.cfi_startproc
1:	movd	$x, (r1,r0)
	push	ra
	.cfi_def_cfa_offset 4
	.cfi_offset ra, -4
	movd	$x@c, (r1,r0)
2:	popret	ra
	.cfi_endproc
	.section .debug_extra
	.uleb128 2b-1b
	.byte	0
	.long	2b-1
END
crobjdump -h -r -s --dwarf=frames-interp frames.x >listing
matches 'pc=00001000\.\.00001008' listing
matches '^00001004 r15\+4 +c-4' listing
matches '^ 0000 06000510 0000' listing
matches '^00000004 R_CR16_IMM4 +x' listing
lacks eh_frame listing
crobjdump -Wf frames.o >listing 2>&1
crreadelf -wf frames.o >>listing 2>&1
equal "$(grep -c 'pc=00000000\.\.00000010' listing)" 2
lacks '[Ww]arning' listing

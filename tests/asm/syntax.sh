# shellcheck shell=sh disable=SC2016
# SPDX-License-Identifier: BSD-2-Clause
# test: host
# Spellings and directives.  encodings.sh has the instructions.
. "$ROOT/tests/asm/bare.sh"

gives '5a10 55dc 55dc 011e 011e 0187' \
    'MOVW $1, R0; movd r13, r12; movd (r13), (r12); push ra; push RA; push $1, r7, r14 # comment'
gives '0012 c00c 0004 920c' 'loadw 4(r12_L), r0; loadw 4(r12), r0'
gives '000e 000b 00c6 00c6' 'cinv [d,i]; cinv[i,u]; excp dvz; excp $6'
gives '5a90 5890 5490 20b0 ff7f' \
    'movw $0xffff, r0; movb $255, r0; movd $0xffffffff, (r1,r0); andb $~0x80, r0'
gives '10e2 2c00 1fef' 'br *+4; nop; br .-2'
gives '0070 0000 0001 0070 0000 0001 54b0 0001' \
    'movd $1:l, (r1,r0); movd $1@l, (r1,r0); movd $1:m, (r1,r0)'
gives '7382 1234' 'sbitb $bit, port; bit = 0; port = 0x21234'
gives 'c000 0000' 'f: bal (ra), f@c'

# Every data directive, with a constant, a later constant and a symbol.
for value in 0x42 later outside+2; do
    gives '4242 0042 0042 0042 0000 0042 0000 0042 0000 0021' "
        .byte $value, $value; .word $value; .short $value; .long $value; .int $value
        .double $value; .word $value@c; later = 0x42" --defsym outside=0x40
done
gives 'fffe ffff ffff ffff 0000 3fc0' '.quad later; .float 1.5; later = -2'
gives '0180 7e81' '.uleb128 later; .sleb128 -later-127; later = 128'
gives '0030 0018' '.word a-b; .word (a-b)@c' --defsym a=0x50 --defsym b=0x20
gives '0001 2c00 2c00' '.byte 1; .align 4; nop'

# Manual 6.5.2.  The mark may come late, and may be on a name from elsewhere or on a constant.
gives '0800 0000 1000 0000 0400 0000 54b0 1000' '
    here: .double here, outside; .code_label here, outside, fixed; fixed = 0x800
    .double fixed; movd $outside, (r1,r0)' --defsym outside=0x2000
gives '0800 0000 8900 1000 1fec 000a' \
    '.code_label f, g; f: .double f@c; loadw f:m, r0; br f; g: .word g-f'
gives '1000 0000' 'plain: .double plain'

gives '0001 0002' '.altmacro
    .macro number n
    .word n
    .endm
    number 1
    number %1+1'

# A weak name may be overridden, but not its strong alias.
echo '.globl weak; weak: nop' >strong.s
crasm strong.s -o strong.o
gives '100c 0000 1000 0000 10e2 1feb 2c00' \
    '.weak weak; weak: .long weak, alias; br weak; br alias; .set alias, weak' strong.o

# Commons go where the data model with the shortest reach can find them.
cat >commons.ld <<'END'
SECTIONS { .s 0x100 : { *(.scommon) } .n 0x200 : { *(.ncommon) } .c 0x300 : { *(COMMON) }
           .f 0x400 : { *(.fcommon) } .l 0x500 : { *(.nbss_2) } }
END
echo '.scomm s,2,2; .fcomm n,8,2; .comm c,2,2; .fcomm f,2,2; .local l; .ncomm l,2,2' >one.s
echo '.ncomm s,4,2; .ncomm n,2,2; .fcomm c,4,2; .fcomm f,2,2' >two.s
crasm one.s -o one.o
crasm two.s -o two.o
crld -r two.o one.o -o both.o
crobjdump -t one.o >symbols
matches '\.nbss_2.* l$' symbols
for objects in 'one.o two.o' 'two.o one.o' both.o; do
    # shellcheck disable=SC2086 # A list of files.
    crld -nostdlib --no-gc-sections -e 0 -T commons.ld $objects -o commons.x
    equal "$(for name in s n c f; do address $name commons.x; done | xargs)" '100 200 300 400'
done

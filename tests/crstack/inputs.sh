#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Assembly, hint files and bad input.
# test: host sets=lib16c_O
. "$ROOT/tests/crstack/compare.sh"

# assemble LINES...: as main, with a routine `other` that takes 8 bytes.
# shellcheck disable=SC2016
assemble() {
    printf '%s\n' '.globl _main, _other; _main:' "$@" '_other: push $4,r7; pop $4,r7; jump (ra)' >a.s
    crcc a.s -o a.x
}

# shellcheck disable=SC2016 # These dollars are the assembler's.
{
    assemble 'push ra; bal (ra),1f; movw $0,r0; popret ra' '1: push $2,r7,ra; bal (ra),_other; popret $2,r7,ra'
    is_exact a.x
    equal "$(bound Program)" 20
    assemble 'push ra; movd $_other@c,(r1,r0); jal (r1,r0); movw $0,r0; popret ra'
    is_exact a.x
    assemble 'movw $0,r0'
    is_exact a.x
    assemble 'push ra; movd $1f@c,(ra); br _other' '1: addd $-40,(sp); bal (ra),_other; addd $40,(sp); movw $0,r0; popret ra'
    is_exact a.x

    assemble '1: push $1,r0; subw $1,r2; cmpw $0,r2; bne 1b; jump (ra)'
    exits 3 crstack a.x >report
    matches 'main moves a stack pointer' report
    assemble 'push ra; movd $0x7f8000,(r1,r0); jal (r1,r0); popret ra'
}
exits 3 crstack a.x >report
matches '0xff0000 is called, but its code is not in the file' report
printf '\357\273\277# The boot ROM.\r\n\r\ndepth\t0xff0000 100\r\n' >'my hints'
crstack a.x --hints 'my hints' >report
equal "$(bound Program)" 104

refused_hint() {
    printf '# A comment.\n%s\n' "$1" >hints
    refuses "hints:2: .*$2" crstack a.x --hints hints
}
refused_hint 'call main' 'is not calls, direct'
refused_hint 'calls mian other' "no function 'mian'"
refused_hint 'calls main ohter' "no function 'ohter'"
refused_hint 'calls' 'needs a function'
refused_hint 'recursion main' 'takes a function and a number'
refused_hint 'recursion main 0' 'at least 1'
refused_hint 'depth main -4' 'number'
head -c 1048577 /dev/zero | tr '\0' '\n' >hints
refuses '^crstack: hints: ' crstack a.x --hints hints
refuses 'missing: No such file' crstack a.x --hints missing
refuses "no function called 'mian'" crstack a.x --task mian
refuses '^crstack: a.s: ' crstack a.s
crstrip a.x
refuses 'a.x: has no symbols' crstack a.x
exits 2 crstack a.x 2>message

# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host
# What cannot be encoded exactly is refused, by the assembler or else by the linker.
. "$ROOT/tests/asm/bare.sh"

refuses Error crasm "$HERE/refused.s" -o refused.o
[ ! -e refused.o ] || fail "an object was left"
grep -n '^	.*# ' "$HERE/refused.s" | while IFS= read -r line; do
    grep "refused.s:${line%%:*}: Error" refusal.txt | grep -qF -e "${line#*# }" ||
        fail "$(grep "refused.s:${line%%:*}:" refusal.txt)
wrong or no error for line $line"
done

printf '.byte 1\nnop\n' >odd.s
refuses 'odd.s:2: .*odd address' crasm odd.s
printf '.bss\nnop\n' >bss.s
refuses 'bss.s:2: .*cannot hold instructions' crasm bss.s
printf '.set a, b\n.set b, a+1\n.word a\n' >loop.s
refuses 'itself|loop' crasm loop.s

# range SOURCE LOWEST HIGHEST STEP: with x at either end it links, and one step beyond it does not.
range() {
    printf '%s\n' "$1" >range.s
    crasm range.s -o range.o
    for value in "$2" "$3"; do
        bare_link --defsym "x=$value" range.o
    done
    for value in "$2-$4" "$3+$4"; do
        refuses 'cannot reach .x' bare_link --defsym "x=$value" range.o
    done
}

# shellcheck disable=SC2016 # A dollar marks an immediate.
{
    range '.byte x' -128 255 1
    range '.word x' -0x8000 0xffff 1
    range '.word x@c' -0x10000 0x1fffe 2
    range '.long x+0x10' -0x80000010 0xffffffef 1
    range 'movb $x, r0' -128 255 1
    range 'movw $x, r0' -0x8000 0xffff 1
    range 'movw $x:s, r0' -1 8 1
    range 'movd $x:m, (r1,r0)' 0 0xfffff 1
    range 'movd $x+0x10, (r1,r0)' -0x80000010 0xffffffef 1
    range 'loadw x, r0' 0 0xffffff 1
    range 'loadw x:m, r0' 0 0xeffff 1
    range 'loadw x:m, r0' 0xff0000 0xffffff 1
    range 'loadw [r13]x, r0' 0 0xeffff 1
    range 'loadb x:s(r1,r0), r0' 0 13 1
    range 'loadw x:s(r1,r0), r0' 0 26 2
    range 'loadw [r12]x:m(r1,r0), r0' 0 0x3fff 1
    range 'loadw x:m(r1,r0), r0' 0 0xffff 1
    range 'loadw x(r1), r0' 0 0xfffff 1
    range 'beq0w r0, x' 0x1002 0x1020 2
    range 'br x:s' 0xf02 0x10fe 2
    range 'br x:m' 0 0x10ffe 2
    range 'br x' 0 0xfffffe 2
    range 'bal (ra), x' 0 0xfffffe 2
    range 'bal (ra), x' 0x2000 0x2000 1
    range '.long x@c' 0x2000 0x2000 1
}

echo 'loadw x-y:m(r13), r0' >difference.s
crasm difference.s -o difference.o
refuses 'cannot reach .x - y' bare_link --defsym x=0x30000 --defsym y=0x20000 difference.o

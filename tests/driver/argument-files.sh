#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The syntax of argument files, their errors and their limits.
# test: host
. "$ROOT/tests/support/check.sh"

echo TEXT >text.c

# defines RESULT <FILE
defines() {
    cat >arguments
    equal "$(crcc -E -P @arguments text.c)" "$1"
}

printf '%s\n' '-DTEXT=a\b' | defines 'a\b'
printf '%s\n' '"-DTEXT=a b"' | defines 'a b'
printf '%s\n' "-DTEXT='\"a b\"'" | defines '"a b"'
printf '%s\n' '-DTEXT=\"a\\b\"' | defines '"a\\b"'
printf '%s\n' "\"-DTEXT='a'\"" | defines "'a'"
printf '%s\n' '"-DTEXT=a\\"b' | defines 'a\b'
printf '\357\273\277-DTEXT=A\r\n\r\n\t-DA=7\r\n\032' | defines 7
printf -- '-D\nTEXT=1' | defines 1
defines TEXT </dev/null

mkdir 'Sub Dir'
echo -DTEXT=nested >'Sub Dir/Inner.txt'
printf '%s\n' '@"sub dir\inner.txt"' | defines nested

refuses 'cannot open argument file absent' crcc @absent
refuses 'cannot read argument file Sub Dir' crcc '@Sub Dir'
printf -- '-c\n"-DX\n' >open
refuses 'open:2: a quote is not closed' crcc @open
printf '\377\376-\0c\0' >wide
refuses 'wide:1: .*not ASCII or UTF-8' crcc @wide
echo @loop >loop
refuses 'loop: argument files nest' crcc @loop
refuses 'more than 4 MB' crcc @/dev/zero
: >level0
for level in 1 2 3 4 5; do
    yes "@level$((level - 1))" | head -n 10 >level$level
done
refuses 'more than 10000 argument files' crcc @level5
refuses '-o needs a value' crcc text.c -o

# The other commands read them too.
printf '\tnop\n' >'Sub Dir/w.s'
printf '%s\r\n' '"sub dir\w.s"' >arguments
crasm @arguments
printf '%s\r\n' 'rc "sub dir\lib.a"' w.o >arguments
crar @arguments
equal "$(crar t 'Sub Dir/lib.a')" w.o

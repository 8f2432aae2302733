#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# What a handler and its pragma may not do, in C and in C++.
# test: host
. "$ROOT/tests/support/check.sh"

# rejected PATTERN SOURCE
rejected() {
    printf '%b\n' "$2" >case.c
    refuses "$1" crcc -c -Werror case.c
    refuses "$1" cr++ -c -Werror case.c
}

# handler SOURCE OPTION...: the source defines one handler.
handler() {
    printf '%b\n' "$1" >case.c
    shift
    for driver in crcc cr++; do
        $driver -S "$@" case.c 2>messages
        equal "$(grep -c retx case.s)" 1
    done
}

for kind in interrupt trap; do
    rejected 'call' "#pragma $kind(f)\nvoid f(void) {}\nvoid g(void) { f(); }"
    rejected 'call' "#pragma $kind(f)\nvoid f(void);\nvoid g(void) { f(); }"
    rejected 'void|argument|parameter' "#pragma $kind(f)\nvoid f(int x) {}"
    rejected 'void|return' "#pragma $kind(f)\nint f(void) { return 0; }"
    rejected 'before the definition' "void f(void) {}\n#pragma $kind(f)"
    rejected 'no declaration of .typo.' "#pragma $kind(typo)\nvoid f(void) {}"
    rejected "expected .#pragma $kind" "#pragma $kind\nvoid f(void) {}"
    rejected "expected .#pragma $kind" "#pragma $kind(f\nvoid f(void) {}"
    handler "#pragma $kind (f)\nvoid f() {}" -Werror
done

handler '#pragma interrupt(f)\nvoid f(void);\nvoid g(void) {}\nvoid f(void) {}' -Werror
handler '#define TIMER __vector_17\n#pragma interrupt(TIMER)\nvoid TIMER(void) {}' -Werror
matches ^___vector_17: case.s
rejected "cannot be static" "#pragma interrupt(__vector_17)\nstatic void __vector_17(void) {}"
handler '_Pragma("interrupt(f)") void f(void) {}' -Werror
handler '#pragma interrupt(f)\nvoid f(void) {}' -Werror -save-temps
handler 'void f(void);\n#pragma interrupt(f)\nvoid f(void) {}'
matches 'warning: .*should come before' messages

# Only a function of that name is meant.
echo 'struct timer { void f(); }; void timer::f() {}' >>case.c
cr++ -S -w case.c
equal "$(grep -c retx case.s)" 1

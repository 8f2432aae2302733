#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Each case of each warning option.
# test: host
. "$ROOT/tests/support/check.sh"

# warns OPTION PATTERN SOURCE: the option gives the warning, and -w takes it away.
warns() {
    printf '%b\n' "$3" >case.c
    crcc -O -c "$1" case.c 2>messages
    matches "warning: .*$2" messages
    crcc -O -c "$1" -w case.c 2>messages
    lacks . messages
}

# silent OPTION SOURCE
silent() {
    printf '%b\n' "$2" >case.c
    crcc -O -c -Werror "$1" case.c
}

# in_all OPTION PATTERN SOURCE: as warns, and -Wall includes it.
in_all() {
    warns "$@"
    warns -Wall "$2" "$3"
}

in_all -Wimplicit 'defaults to' 'static x;\nint *p = &x;'
in_all -Wimplicit 'implicit declaration' 'int f(void) { return g(); }'
in_all -Wuninitialized uninitialized 'int f(void) { int x; return x; }'
in_all -Wreturn-type 'return type defaults' 'f(void) { return 0; }'
in_all -Wreturn-type 'with no value' 'int f(void) { return; }'
colour='enum colour { RED, BLUE };\nvoid f(enum colour c)'
in_all -Wswitch 'not handled' "$colour { switch (c) { case RED: break; } }"
in_all -Wswitch 'not in enumerated' "$colour { switch (c) { case RED: case BLUE: case 9: break; } }"
silent -Wswitch "$colour { switch (c) { case RED: default: break; } }"
in_all -Wunused 'never defined' 'static void f(void);'
in_all -Wunused 'defined but not used' 'static void f(void) {}'
in_all -Wunused 'unused variable' 'void f(void) { int x; }'
in_all -Wunused 'defined but not used' 'static int x;'
in_all -Wunused 'no effect' 'void f(int x) { x + 1; }'
in_all -Wunused 'label' 'void f(void) { here:; }'
in_all -Wunknown-pragmas 'ignoring' '#pragma novelty'
silent -Wunknown-pragmas '#pragma interrupt(f)\n#pragma trap(g)\n#pragma section(".s", x)
void f(void) {}\nvoid g(void) {}\nint x = 1;'

# -Wconversion is about prototypes, not about narrowing.
warns -Wconversion 'due to prototype' 'void g(long);\nvoid f(int x) { g(x); }'
silent -Wconversion 'char f(long x) { return x; }'
echo 'int f(float x) { return x; }' >case.cc
crcc -c -Wconversion case.c case.cc 2>messages
matches 'case.cc:1: warning' messages
lacks 'valid for|case\.c:' messages

warns -Wstrict-prototypes prototype 'int f();'
warns -Wredundant-decls redundant 'extern int x;\nextern int x;'
warns -Winline 'never be inlined|inlining failed' \
    'static __inline__ int g(int n, ...) { __builtin_va_list a; __builtin_va_start(a, n);
return __builtin_va_arg(a, int); }\nint f(void) { return g(1, 2); }'

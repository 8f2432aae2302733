#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Inline functions: plain, static and extern.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

# symbols WANTED QUALIFIERS USE OPTION...: how the object file lists inc.
symbols() {
    printf '%s int inc(int *a) { return (*a)++; }\nint n;\n%s\n' "$2" "$3" >case.c
    wanted=$1
    shift 3
    crcc -Werror "$@" -c case.c
    equal "$(crnm case.o | awk '$NF == "_inc" { print $(NF - 1) }')" "$wanted"
}

call='int f(void) { return inc(&n) + 1; }'
address='int (*p)(int *) = inc;'
for keyword in __inline__ inline; do
    symbols T "$keyword" "$call" -O
    crobjdump -r case.o >relocations
    lacks _inc relocations
    symbols '' "static $keyword" "$call" -O
    symbols t "static $keyword" "$call" -O0
    symbols t "static $keyword" "$call" -O -fkeep-inline-functions
    symbols t "static $keyword" "$address" -O
    symbols '' "extern $keyword" "$call" -O
    symbols U "extern $keyword" "$address" -O
    symbols U "extern $keyword" "$call" -O0
done

# A named dialect brings its own rule.
symbols U inline "$call" -O0 -std=c17

echo 'extern __inline__ int twice(int n) { return 2 * n; }' >twice.h
printf '#include "twice.h"\nint twice(int n) { return 2 * n; }\n' >library.c
printf '#include "twice.h"\nint (*volatile p)(int) = twice;
int main(void) { return twice(p(3)); }\n' >main.c
crcc -O main.c library.c
exits 12 crsim a.out

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host
. "$ROOT/tests/support/check.sh"

# defines LIBRARY SYMBOL
defines() {
    crnm --defined-only "$TOOLSET/lib16c_O/$1.a" >symbols.txt 2>&1
    matches " [TW] $2\$" symbols.txt
}

# 4.1.1 to 4.1.4: what each library holds.
defines libc _write
defines libc ___mulsi3
defines libc __fast_quo
defines libhfp ___addsf3
defines libd ___addsf3
defines libstart start

# 4.1.5 and 4.1.6: the link lines, and data that is ready when main starts.
cat >program.c <<'EOF'
#include <stdio.h>
volatile float half = 0.5;
volatile int cleared;
int main(void) { return printf("%d", (int)(half * 84) + cleared) != 2; }
EOF
crcc -c program.c
crcc program.o -KFemulation -o automatic
equal "$(crsim automatic)" 42
crld program.o -lc -lhfp -o direct
equal "$(crsim direct)" 42

# 4.1.3: libd links, but its routines must never run.
crld program.o -lstart -lc -ld -o dummy 2>warning.txt
exits 134 crsim dummy 2>errors.txt
matches KFemulation errors.txt

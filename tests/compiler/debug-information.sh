#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -g changes no code, and call-frame information follows each push.
# test: host sets=lib16c_O,lib16cp_O
# shellcheck source=tests/support/check.sh
. "$ROOT/tests/support/check.sh"

for level in -O2 -Os; do
    for source in "$HERE"/values/*.c "$HERE"/tricks/*.c; do
        # shellcheck disable=SC2086
        crcc $SET_FLAGS $level -g -fcompare-debug -I "$ROOT/tests/support" -c "$source" -o code.o
    done
done

cat >frame.c <<'END'
void use(char *);
void f(void) { char buffer[100]; __asm__("" ::: "r12", "r13"); use(buffer); }
END
# shellcheck disable=SC2086
crcc $SET_FLAGS -g -c frame.c
crobjdump --dwarf=frames-interp frame.o >frames.txt
grep -Eq 'r15\+112 +c-12 +c-8 +c-4' frames.txt || { cat frames.txt >&2; exit 1; }

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# CRLF, a byte-order mark, Latin-1 comments and control-Z change nothing.
# test: host
. "$ROOT/tests/support/check.sh"

cat >plain <<'END'
/* Gr@e */
#pragma section(".mine", x)
#define SUM 1 + \
    2
int x = SUM; // caf@
END
# shellcheck disable=SC2016 # An immediate operand.
printf '#define N 3 /* @ */\n\tmovw $N, r0\n' >plain.sp

# same SUFFIX SOURCE
same() {
    tr @ e <"$2" >"file.$1"
    crcc -c "file.$1" -o clean.o
    { printf '\357\273\277' && tr @ '\351' <"$2" | sed 's/$/\r/' && printf '\032'; } >"file.$1"
    crcc -Wall -Werror -c "file.$1" -o windows.o
    cmp clean.o windows.o
}
same c plain
same cc plain
same sp plain.sp

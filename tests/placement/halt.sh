#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# __halt stops for good, after the stores before it.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

cat >halt.c <<'END'
#include <asm.h>
int state;
int main(void) { set_i_bit(); state = 5; __halt(); return 0; }
END
crcc -O2 --keep_asm halt.c
equal "$(grep -Eo '^.(storw|di|wait|jump|popret)' halt.s | xargs)" 'storw di wait'
exits 126 crsim --max-cycles=100000 a.out 2>messages
matches 'wait' messages
matches 'main' messages

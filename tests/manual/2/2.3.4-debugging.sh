#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -g describes the source, and changes no code.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

printf 'int total;\nint main(void)\n{\n    return total;\n}\n' >prog.c
crcc -g prog.c -o with
crcc prog.c -o without
address=$(crnm with | sed -n 's/ T _main$//p')
craddr2line -e with "0x$address" >place
matches 'prog.c:[34]$' place
crreadelf --debug-dump=info with >description
matches 'DW_AT_name.*total' description
crobjcopy -O srec with with.srec
crobjcopy -O srec without without.srec
equal "$(sed 1d with.srec)" "$(sed 1d without.srec)"

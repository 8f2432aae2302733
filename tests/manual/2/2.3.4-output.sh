#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -E, -S, -c and -o, with the examples.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

printf '#define SIX 6\nint utility(void);\nint main(void) { return utility() + SIX; }\n' >sample.c
echo 'int utility(void) { return 3; }' | tee utils.c >utils.cpp

crcc -E sample.c >expanded
matches 'utility\(\) \+ 6' expanded

crcc -S sample.c
cr++ -S utils.cpp
matches '^_main:' sample.s
matches '^__Z7utilityv:' utils.s
equal "$(echo ./*.o a.ou[t])" './*.o a.ou[t]'

crcc -c sample.c
crcc -c utils.c
crld sample.o utils.o -o prog -lstart -lc
exits 9 crsim prog

crcc sample.c utils.c -o sample
exits 9 crsim sample
crcc -S sample.c -o new_sample.s
cmp sample.s new_sample.s

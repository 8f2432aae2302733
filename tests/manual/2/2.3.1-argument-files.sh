#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Options, file names and @argfile mix freely.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

echo 'int main(void) { return A + B + C; }' >prog.c
printf -- '-DA=1\nprog.c -o\n' >first
echo '-DC=4' >second
crcc @first prog -DB=2 @second
exits 7 crsim prog

echo '-DA=8 -DB=16 -DC=32 prog.c -o whole' >all
crcc @all
exits 56 crsim whole

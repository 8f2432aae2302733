#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -l, -L and -KFemulation.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

mkdir mine
echo 'int answer(void) { return 42; }' >answer.c
echo 'int answer(void); int main(void) { return answer(); }' >main.c
crcc -c answer.c
crar rc mine/libanswer.a answer.o
refuses 'answer' crcc main.c -lanswer
crcc main.c -Lmine -lanswer
exits 42 crsim a.out

# A folder given with -L comes before the toolset's.
cp mine/libanswer.a mine/libstdc++.a
for option in -Lmine -Wl,-Lmine; do
    crcc main.c $option -lstdc++
    exits 42 crsim a.out
done

echo 'volatile float x = 2.5f; int main(void) { return (int)(x * x); }' >float.c
crcc -KFemulation float.c
exits 6 crsim a.out
crcc float.c 2>messages
exits 134 crsim a.out 2>messages
matches -KFemulation messages
crcc -KFemulation -Werror -c float.c

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Files of different data models link together.
# test: host sets=lib16cp_O
. "$ROOT/tests/support/check.sh"

for model in near standard far; do
    echo "static int count = 5; int next_$model(void) { return ++count; }" >$model.c
    crcc -mcr16cplus -mdata-model=$model -c $model.c
done
cat >main.c <<'END'
int next_near(void), next_standard(void), next_far(void);
int main(void) { next_far(); return next_near() + next_standard() + next_far(); }
END
crcc -mcr16cplus main.c near.o standard.o far.o
exits 19 crsim a.out

# With only objects to go by, the driver still links their core's libraries.
echo 'int next_standard(void); int main(void) { return next_standard(); }' >main.c
crcc -mcr16cplus -c main.c
crcc main.o standard.o
exits 6 crsim a.out

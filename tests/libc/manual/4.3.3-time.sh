#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O,lib16cp_far_Os
. "$ROOT/tests/support/check.sh"

cat >program.c <<'EOF'
#include <stdio.h>
#include <time.h>
#include <unistd.h>
_Static_assert(_Generic((time_t)0, long: 1), "time_t is long");
int main(void)
{
    time_t first = 0, second = 0;
    clock_t start = clock();
    if (time(&first) != first || _Time(&second) != second || clock() <= start)
        return 1;
    printf("%ld\n%ld\n%ld\n%ld\n", first, second, time(NULL), _Time(NULL));
    return 0;
}
EOF
# shellcheck disable=SC2086 # The flags are several words.
crcc $SET_FLAGS program.c -o program
{ date +%s && crsim program && date +%s; } >times.txt
equal "$(wc -l <times.txt)" 6
sort -nc times.txt

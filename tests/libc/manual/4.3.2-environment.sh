#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O,lib16cp_far_Os
. "$ROOT/tests/support/check.sh"

cat >program.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void)
{
    char *first = getenv("FIRST"), *large = getenv("LARGE");
    printf("%s %zu [%s] %d %d", first, strlen(large), getenv("EMPTY"), !getenv("UNSET"),
           getenv("FIRST") == first);
    setenv("FIRST", "own", 1);
    printf(" %s", getenv("FIRST"));
    return 0;
}
EOF
# shellcheck disable=SC2086 # The flags are several words.
crcc $SET_FLAGS program.c -o program
equal "$(crsim --env=FIRST=one --env=EMPTY= --env=LARGE="$(printf %3000s x)" --env=UNSET program)" \
    'one 3000 [] 1 1 own'

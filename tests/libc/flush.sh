#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# exit and fflush(NULL) flush every open stream, and input flushes a prompt.
# test: host sets=lib16c_O,lib16cp_far_Os
. "$ROOT/tests/support/check.sh"

# run STATEMENTS: after text has been written to two files, a funopen stream and a buffered stdout.
run() {
    cat >program.c <<EOF
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static ssize_t to_errors(void *cookie, const void *data, size_t bytes) { return write(2, data, bytes); }
int main(void)
{
    fputs("A", fopen("a.txt", "w"));
    fclose(fopen("closed.txt", "w"));
    fputs("B", fopen("b.txt", "w"));
    fputs("C", fwopen(NULL, to_errors));
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("D");
    $1;
}
EOF
    # shellcheck disable=SC2086 # The flags are several words.
    crcc $SET_FLAGS program.c -o program
    echo input | crsim program >d.txt 2>c.txt
    cat a.txt b.txt c.txt d.txt
}

equal "$(run 'return 0')" ABCD
equal "$(run 'exit(0)')" ABCD
equal "$(run '_exit(fflush(NULL))')" ABCD
equal "$(run '_exit(0)')" ''
equal "$(run '_exit(getchar() != 0x69)')" D
equal "$(run 'freopen("b.txt", "a", stdout); puts("E"); putchar(0x46); return 0')" "$(printf 'AB\nFCD')"

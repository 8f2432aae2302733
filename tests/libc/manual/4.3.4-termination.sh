#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host
. "$ROOT/tests/support/check.sh"

# ends STATUS STATEMENT
ends() {
    printf '#include <%s.h>\n' assert stdlib unistd >program.c
    echo "int main(void) { $2; }" >>program.c
    crcc program.c -o program
    exits "$1" crsim program 2>errors.txt
    equal "$(cat exit.cod)" "$1"
}

ends 3 'exit(3)'
ends 4 'atexit(abort); _exit(4)'
ends 5 'atexit(abort); _eop(5)'
ends 134 'abort()'
ends 134 'assert(1 > 2)'
matches '"1 > 2" failed.*program.c.*line 4' errors.txt

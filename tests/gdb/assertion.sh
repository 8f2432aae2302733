# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O,lib16cp_Os timeout=60 -Og
# test: host sets=lib16c_O timeout=60 -O2 -mbacktrace
# A backtrace goes on through functions that never return: the library's, and the program's own.
. "$ROOT/tests/gdb/session.sh"

cat >failing.c <<'END'
#include <assert.h>
volatile int code;
__attribute__((noipa, noreturn)) void panic(void)
{
    assert(code == 1);
    for (;;)
        continue;
}
int main(void)
{
    if (!code)
        panic();
}
END
compile "$@" failing.c

debug <<'END'
set print frame-info location
break _exit
run
backtrace
#> in abort \(
#> in __assert_func \(
#> in panic \(\) at failing.c:5
#> in main \(\) at failing.c:12
END

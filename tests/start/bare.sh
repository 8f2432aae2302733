#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# On a board without a debugger there is no virtual I/O, and crnew starts such a project.
# test: host sets=lib16c_Os
. "$ROOT/tests/link/helpers.sh"

crnew project 'my project' >/dev/null
refuses 'already exists' crnew board 'my project'
refuses "no board 'none'" crnew board other none
[ ! -e other ]
cd 'my project'
MAKEFLAGS='' make -s run </dev/null >output.txt
matches '^Hello from the board.$' output.txt
matches '^ram: .* of 16384 bytes' output.txt

cat >main.c <<'END'
#include "check.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#define FAILS(call, code) CHECK((errno = 0, (call) && errno == code))
int main(int argc, char **argv)
{
    CHECK(argc == 0 && argv[0] == NULL);
    FAILS(open("a", O_RDONLY, 0) == -1, ENOSYS);
    FAILS(unlink("a") == -1, ENOSYS);
    FAILS(time(NULL) == -1, ENOSYS);
    FAILS(getenv("A") == NULL, ENOSYS);
    FAILS(write(5, "a", 1) == -1, EBADF);
    putchar(getchar() + 1);
    __asm__("excp dvz");
    return 1;
}
END
crcc -Os -mboard=./board -I"$ROOT/tests/support" main.c -Wl,--no-gc-sections -o a.x
crobjdump -d a.x >code.txt
lacks 'excp[[:space:]]+bpt' code.txt
crstack a.x >report.txt || fail "$(cat report.txt)"
echo a | exits 126 run a.x >output.txt
matches '^bexception 0x06 at 0x000[0-9a-f]{3}$' output.txt

# A program's own piece wins over the board's, and a board needs none of its sources.
echo 'void _eop(int); void __early_init(void) { _eop(42); } int main(void) { return 0; }' >main.c
quietly crcc -Os -mboard=./board main.c -o a.x
exits 42 run a.x
drops a.x _write ___console_start
rm board/*.c
printf '#include <stdio.h>\nint main(void) { puts("lost"); return getchar() == EOF ? 7 : 1; }' >main.c
quietly crcc -Os -mboard=./board main.c -o a.x
exits 7 run a.x

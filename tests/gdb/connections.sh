# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O timeout=60 -O0
# test: host sets=lib16c_O timeout=60 -O2
# Ctrl-C, and the other ways to reach crsim.
. "$ROOT/tests/gdb/session.sh"

cat >spin.c <<'END'
#include <stdio.h>
volatile int go;
int main(int argc, char **argv)
{
    puts("ready");
    fflush(stdout);
    if (argc > 1)
        return getchar() + 1;
    while (!go)
        continue;
    puts("went");
    return 7;
}
END
compile "$1" spin.c

# await PATTERN FILE
await() {
    until grep -Eqs "$1" "$2"; do sleep 0.1; done
}

# interrupt: as debug, with Ctrl-C once the program is under way.  Its input never comes.
interrupt() {
    cat >commands
    rm -f log input
    mkfifo input
    env --default-signal=INT crgdb -nx -batch -x commands program.x >log 2>&1 <>input &
    await ready log
    kill -INT $!
    wait $! || fail "$(cat log)"
    check_log
}

interrupt <<'END'
run
#> SIGINT
#> main \(
set var go = 1
continue
#> ^went$
#> exited with code 07
END

interrupt <<'END'
run reading
#> SIGINT
backtrace
#> in main \(
END

debug <<'END'
set crsim-options --max-cycles=50000 --stats
run
#> SIGXCPU
END

debug <<'END'
target remote | crsim --gdb=- program.x
break main
continue
#> ^Breakpoint 1, main
set var go = 1
continue
#> exited with code 07
END

crsim --gdb=0 program.x >output 2>messages &
await 'waiting for GDB on 127.0.0.1:' messages
debug <<END
target remote $(sed -n 's/.*GDB on //p' messages)
break main
continue
#> ^Breakpoint 1, main
set var go = 1
detach
END
exits 7 wait $!
matches went output

# An editor's view: the first stop is the breakpoint.
printf '%s\n' '-break-insert main' -exec-run -gdb-exit | crgdb -nx -q -i=mi program.x >log 2>&1
equal "$(grep -o '^\*stopped[^ ]*-hit\|^\*stopped' log)" '*stopped,reason="breakpoint-hit'

# Names are not shell commands.
mv program.x "it's a \$program;.x"
crgdb -nx -batch -ex 'break main' -ex run "it's a \$program;.x" >log 2>&1
matches '^Breakpoint 1, main' log

refuses 'no processes here' crgdb -nx -batch -ex 'attach 1'

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The optimisation options.
# test: host
. "$ROOT/tests/support/check.sh"

# code_bytes OPTION...
code_bytes() {
    crcc -c "$@" -o size.o
    crsize size.o | awk 'NR == 2 { print $1 }'
}

cat >loop.c <<'END'
extern volatile int port;
void send(const int *words)
{
    int i;
    for (i = 0; i < 64; i++)
        port = words[i] * 3 + (words[i] >> 2);
}
END
crcc -S loop.c -o default.s
crcc -S -O0 loop.c -o O0.s
cmp default.s O0.s
crcc -S -O loop.c -o O.s
crcc -S -O1 loop.c -o O1.s
cmp O.s O1.s
for level in -O1 -Os; do
    [ "$(code_bytes $level loop.c)" -lt "$(code_bytes loop.c)" ] || fail "$level gains nothing"
done
[ "$(code_bytes -Os loop.c)" -le "$(code_bytes -O2 loop.c)" ] || fail '-Os is larger than -O2'

[ "$(code_bytes -O1 -funroll-loops loop.c)" -gt "$(code_bytes -O1 loop.c)" ] || fail 'not unrolled'
equal "$(code_bytes -funroll-loops loop.c)" "$(code_bytes loop.c)"

cat >calls.c <<'END'
extern volatile int port;
#define FOUR port = n; port = 0; port = n; port = 1;
static void pulse(int n) { FOUR FOUR port = 2; }
void f(void) { pulse(1); port = 9; }
void g(void) { pulse(5); port = 9; }
END
crcc -S -O1 calls.c
matches 'bal.*_pulse' calls.s
for options in '-O1 -finline-functions' -O3; do
    # shellcheck disable=SC2086
    crcc -S $options calls.c
    lacks _pulse calls.s
done

cat >inline.c <<'END'
static __inline__ int kept(void) { return 1; }
extern __inline__ int never(void) { return 2; }
int f(void) { return kept() + never(); }
END
crcc -S -O inline.c
lacks '_kept|_never' inline.s
crcc -S -O -fkeep-inline-functions inline.c
matches '^_kept:' inline.s
lacks _never inline.s

# scheduling OPTION...: whether the second scheduling pass runs.
scheduling() {
    rm -f ./*.sched2
    crcc -S -fdump-rtl-sched2 "$@" loop.c
    if [ -f "$(echo ./*.sched2)" ]; then echo yes; else echo no; fi
}
equal "$(scheduling -mcr16cplus -O2)" yes
equal "$(scheduling -mcr16cplus -O3)" yes
equal "$(scheduling -mcr16cplus -O2 -fno-schedule-insns2)" no
equal "$(scheduling -mcr16cplus -O2 -fschedule-insns2)" yes
equal "$(scheduling -mcr16cplus -O0)" no

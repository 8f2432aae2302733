#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A named region, reached from a base register by the short forms.
# test: host sets=lib16cp_O
. "$HERE/common.sh"

cat >state.h <<'END'
#define FAST __attribute__((cregister("FAST", near)))
extern int first FAST, second FAST;
extern char buffer[300] __attribute__((cregister("FAST", far)));
struct timer { unsigned control, count; };
volatile struct timer timer __attribute__((cregister("TIMER"), peripheral));
int sum(void);
END
cat >state.c <<'END'
#include "state.h"
int first = 1, second = 2;
char buffer[300];
static int last FAST;
__attribute__((noipa)) int sum(void) { return first + second; }
int *pointer = &last;
END
cat >main.c <<'END'
#include "state.h"
extern int *pointer;
volatile int i = 299;
int main(void) { buffer[i] += 4; *pointer += 8; return sum() + buffer[299] + *pointer + timer.count; }
END
script 'FAST (rw) : ORIGIN = 0x2000000, LENGTH = 1K
    TIMER (rw) : ORIGIN = 0xff9000, LENGTH = 4'
for options in -O0 '-O2 -flto' '-O2 -x c++' '-O2 -msmall-data' -O2; do
    # shellcheck disable=SC2086
    crcc -mcr16cplus -T memory.ld $options main.c state.c
    exits 31 crsim --io-value=0xff9002,2,16 a.out
    equal "$(address_of timer)" ff9000
    equal "$(address_of buffer | cut -c 1-4)" 2000
done
# The base, two loads of two bytes each, the sum and the return.
equal "$(bytes_of sum)" 14

refuses 'cregister\("(FAST|TIMER)"\)' crcc -mcr16cplus main.c state.c
script 'FAST (rw) : ORIGIN = 0x2000000, LENGTH = 16
    TIMER (rw) : ORIGIN = 0xff9000, LENGTH = 4'
refuses FAST crcc -mcr16cplus -T memory.ld main.c state.c
for arguments in '"a.b"' '"FAST", nearby' '""'; do
    echo "int x __attribute__((cregister($arguments)));" >bad.c
    refuses cregister crcc -c bad.c
    refuses cregister cr++ -c bad.c
done

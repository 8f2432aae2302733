#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -v, -###, --help and -Wphase.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

echo 'extern char mark[]; int main(void) { return A + B + (int)(long)mark; }' >prog.c
options='-Wp,-DA=1,-DB=2 -Wa,--defsym,assembled=1 -Wl,--defsym,_mark=4'

# shellcheck disable=SC2086
crcc -### $options prog.c >output 2>commands
lacks . output
[ ! -e a.out ] || fail '-### ran the commands'
for stage in cc1 '/as"? ' 'collect2|/ld"? '; do matches "$stage" commands; done

# shellcheck disable=SC2086
crcc -v $options prog.c >output 2>commands
matches '^crcc \(crkit\) [0-9]+\.[0-9]+' commands
matches 'cc1.* prog.c' commands
exits 7 crsim a.out
crnm -a a.out >symbols
matches assembled symbols

# A quoted option with a space in it stays one argument.
crcc '-Wp,-DA=1 + 8,-DB=0' -Wl,--defsym,_mark=0 '-Wl,-Map,the map' prog.c
exits 9 crsim a.out
matches _main 'the map'

echo 'SECTIONS { this is no script' >linker.def
refuses linker.def crcc -DA=0 -DB=0 -Wl,-T,linker.def prog.c

for driver in crcc cr++; do
    $driver --help >help
    for option in -E -S -c -o -ansi -fsyntax-only -pedantic -Wimplicit -Wuninitialized \
        -Wreturn-type -Wswitch -Wunused -Wunknown-pragmas -Wall -Wconversion -Wstrict-prototypes \
        -Wredundant-decls -Winline -w -g -O0 -O1 -O2 -O3 -Os -funroll-loops -finline-functions \
        -fkeep-inline-functions -fschedule-insns2 -fshort-enums -mmac -mcr16c -mcr16cplus \
        -mdata-model -ffixed- -fpack-struct -C -D -U -I -M -l -KFemulation -L -v -### -Wl; do
        matches " $option" help
    done
done

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Every name of the driver runs its tool, with --help and --version.
# test: host
. "$ROOT/tests/support/check.sh"

count=0
for command in "$TOOLSET"/bin/*; do
    cmp -s "$command" "$TOOLSET/bin/crcc" || continue
    count=$((count + 1))
    "$command" --help >help
    matches '(^|debugger\.  )Usage:' help
    "$command" --version >version
    matches '[0-9]+\.[0-9]+' version
done
[ $count -gt 30 ] || fail "only $count names"

echo 'int f(void) { return 1; }' >w.c
cr16-elf-gcc -S w.c
crasm w.s
cr16-elf-nm w.o >symbols
matches 'T _f$' symbols
cr16-elf-g++ -c w.c
crnm -C w.o >symbols
matches 'T f\(\)$' symbols

# The archiver indexes objects for link-time optimisation.
crcc -flto -c w.c
crar rc libw.a w.o
crnm -s libw.a >symbols
matches '_f in w.o' symbols

refuses 'no input files' crcc
refuses 'unrecognized' crcc -c --no-such-option w.c
ln -s "$TOOLSET/bin/crcc" stranger
refuses 'one of its own names' ./stranger

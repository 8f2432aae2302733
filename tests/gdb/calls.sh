# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O,lib16cp_far_O timeout=60 -O0
# test: host sets=lib16c_O,lib16cp_far_O timeout=60 -O2
# Breakpoints, watchpoints, stepping, values and calls in C.
. "$ROOT/tests/gdb/session.sh"

compile "$1" "$HERE/calls.c" -Wl,--no-relax
crobjcopy -O binary program.x unrelaxed.bin
compile "$1" "$HERE/calls.c"
crobjcopy -O binary program.x relaxed.bin
[ "$(wc -c <relaxed.bin)" -lt "$(wc -c <unrelaxed.bin)" ] || fail "the program was not relaxed"
echo z >input

echo "set \$call = $(grep -n 'result = operation' "$HERE/calls.c" | cut -d: -f1)" >lines.gdb

debug <<'END'
break scale
run 'two words' <input
#> ^Breakpoint 1, scale \(value=(value@entry=)?70000, factor=(factor@entry=)?3\)
backtrace
#> ^#1 .* in outer \(value=(value@entry=)?70000\) at .*calls.c:[0-9]+$
#> ^#2 .* in main \(
print operation
#> = \(long \(\*\)\(long, int\)\) 0x[0-9a-f]+ <scale>$
info symbol *(long *) &operation * 2
#> ^scale in section
print $ra
#> <outer\+[0-9]+>$
print $r3r2
#> = 70000$
watch counter
continue
#> ^Old value = 0
#> ^New value = 3
delete
finish
#> ^Value returned is .* = 210000$
set $r1r0 = 0x12345
print/x $r1
#> = 0x1$
rwatch counter
continue
#> ^Value = 3
delete

print scale(100000, -2)
#> = -200000$
print operation(7, 6)
#> = 42$
print mixed(-1, 10000000000, small, large, 5)
#> = 10000103016$
print spread(65535)
#> = \{a = 65535, b = 65536, c = 65537\}$
print same(1.5)
#> = 1.5$
print sum(3, 10000, 20000, 30000)
#> = 60000$

tbreak spread
continue
#> spread \(value=(value@entry=)?144565\)
finish
#> ^Value returned is .* = \{a = 144565, b = 144566, c = 144567\}$
monitor stats
#> ^[1-9][0-9]* model cycles
continue
#> ^144567 two words z$
#> exited with code 052

start
#> ^Temporary breakpoint .*, main \(
source lines.gdb
break calls.c:$call
run
#> outer \(value=(value@entry=)?70000\)
step
#> ^scale \(
return 5L
next
next
delete
break spread
continue
#> spread \(value=(value@entry=)?70005\)
run
#> spread \(value=(value@entry=)?280000\)
END

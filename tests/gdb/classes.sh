# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O timeout=60 -O0
# test: host sets=lib16c_O timeout=60 -O2
# C++: members, virtual functions, member pointers, references and templates.
. "$ROOT/tests/gdb/session.sh"

compile "$1" "$HERE/classes.cc"

debug <<'END'
break shapes::Square::area
run
#> ^Breakpoint 1, shapes::Square::area \(this=.*<square>\)
backtrace
#> ^#1 .* in shapes::Shape::label \(.*offset=1\)
#> ^#2 .* in main \(\)
print side
#> = 300$
finish
#> ^Value returned is .* = 90000$
finish
#> ^Value returned is .* = \{number = 90001\}$
delete
info vtbl square
#> ^\[0\]: 0x[0-9a-f]+ <shapes::Square::area\(\) const>$
print measure
#> = &virtual .*(area|offset 0)
print describe
#> <shapes::Shape::label\(int\) const>$
print shape->area()
#> = 90000$
print square.label(5)
#> = \{number = 90005\}$
break shapes::twice<long>
continue
#> shapes::twice<long> \(value=@0x[0-9a-f]+: 90001\)
continue
#> exited normally
END

#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -C, -D, -U, -I and -M.
# test: host
. "$ROOT/tests/support/check.sh"

# expands SOURCE RESULT OPTION...
expands() {
    printf '%b\n' "$1" >source/case.c
    result=$2
    shift 2
    crcc -E -P "$@" source/case.c >expanded
    equal "$(grep . expanded | tail -n 1)" "$result"
}

mkdir source first second
expands 'x /* note */' x
expands 'x /* note */' 'x /* note */' -C
refuses '-C' crcc -C -c source/case.c

expands A 1 -DA
expands A '"a, b" \ c' '-DA="a, b" \ c'
expands A A -DA=1 -UA
expands A 2 -DA=1 -UA -DA=2
expands A 3 -D A=3
expands __CR16__ __CR16__ -U__CR16__

for folder in source first second; do echo $folder >$folder/both.h; done
echo second >second/stdio.h
expands '#include "both.h"' source -Ifirst -Isecond
expands '#include <both.h>' first -Ifirst -Isecond
expands '#include <both.h>' second -I second -I first
expands '#include "stdio.h"' second -Ifirst -Isecond
expands '#include <stdio.h>\nEOF' '(-1)'
expands '#include "stddef.h"\nfound' found
expands "#include \"$PWD/first/both.h\"" first
printf '#include "%s"\n' "$(printf %s "$PWD/second/both.h" | tr / '\134')" >absolute.c
equal "$(crcc -E -P absolute.c)" second

# The C++ headers are searched only for C++.
crcc -### -c absolute.c 2>commands
lacks 'include/c\+\+' commands
cr++ -### -c absolute.c 2>commands
matches 'include/c\+\+' commands

echo '#include "first/both.h"' >test1.c
echo '#include "second/both.h"' >test2.c
crcc -M test1.c test2.c >new.mak
equal "$(cat new.mak)" 'test1.o: test1.c first/both.h
test2.o: test2.c second/both.h'

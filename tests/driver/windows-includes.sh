#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Include lines written for Windows.
# test: host
. "$ROOT/tests/support/check.sh"

# finds RESULT OPTION... <SOURCE
finds() {
    result=$1
    shift
    cat >case.c
    equal "$(crcc -E -P "$@" case.c | xargs)" "$result"
}

mkdir -p Inc/Sub 'other dir'
echo deep >Inc/Sub/Deep.H
printf '#include "sub\\deep.h"\ntop\n' >Inc/Top.h
printf '%s\n' '#include "Inc\Sub\Deep.H"' | finds deep
printf '%s\n' '#include "inc\\sub\\DEEP.h"' | finds deep
printf '%s\n' '#include <SUB\deep.h>' | finds deep '-I.\inc'
printf '%s\n' '#include "..\inc\top.h"' | finds 'deep top' '-IOTHER DIR'
printf '%s\n' '#if __has_include("INC\top.h") && !__has_include("inc\no.h")' yes '#endif' | finds yes
finds deep -include 'inc\sub\deep.h' </dev/null
printf '%s\n' '#include <SYS\Types.h>' '#include "STDIO.H"' 'FILE *f; off_t o;' >system.c
crcc -c system.c
cr++ -c system.c

# Dependencies name the true file.
crcc -MM -include 'inc\sub\deep.h' system.c >rule
matches Inc/Sub/Deep.H rule

# Two spellings are one file.
printf '#pragma once\nonce\n' >once.h
printf '#include "once.h"\n#include "ONCE.H"\n' | finds once

# The exact name wins wherever it is; failing that, the usual order holds.
echo near >Both.h
echo far >Inc/both.h
printf '#include "both.h"\n' | finds far -IInc
printf '#include <BOTH.h>\n#include "BOTH.h"\n#include <BOTH.h>\n' | finds 'far near far' -IInc

echo rival >Inc/BOTH.H
echo '#include <Both.h>' >case.c
refuses 'case.c:1: .*Inc/both.h' crcc -IInc -c case.c
matches Inc/BOTH.H refusal.txt
[ ! -e case.o ] || fail 'an ambiguous name left an object'
printf '%s\n' '#include "inc\missing.h"' >case.c
refuses 'missing.h: No such file' crcc -c case.c

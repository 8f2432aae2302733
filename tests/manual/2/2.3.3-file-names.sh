#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Table 2-1.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

# defines SYMBOL FILE
defines() {
    crcc -c -DNAME=expanded "$2" -o file.o
    crnm file.o >symbols
    matches " $1\$" symbols
}

for suffix in c i cc cpp c++ cxx cp ii; do
    echo 'void NAME(void) {}' >"file.$suffix"
done
defines _expanded file.c
defines _NAME file.i
for suffix in cc cpp c++ cxx cp; do
    defines __Z8expandedv "file.$suffix"
done
defines __Z4NAMEv file.ii

printf '\t.globl NAME\nNAME:\tnop\n' | tee file.s >file.sp
defines NAME file.s
defines expanded file.sp

# In assembly a dollar sign marks an immediate, and does not hide the macro after it.
cat >part.sp <<'END'
#define VALUE 30
	.globl _part
_part:	movw $VALUE, r0	# isn't a directive
	jump (ra)
END
echo 'int part(void); int main(void) { return part(); }' >main.c
crcc -c part.sp main.c
crar rc libpart.a part.o
crcc main.o libpart.a
exits 30 crsim a.out

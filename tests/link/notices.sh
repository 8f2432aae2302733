#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Floating point with libd, and printf from assembly.
# test: host sets=lib16c_O
. "$HERE/helpers.sh"

cat >float.c <<'END'
volatile float x = 1;
float unused(void) { return x / 3; }
int main(void) { return USE; }
END
crcc -O2 -DUSE='x * x != 1' -c float.c
crcc float.o -Wl,--fatal-warnings -o a.x 2>messages.txt
matches 'float.o uses floating point \(__mulsf3\).*-KFemulation' messages.txt
quietly crcc float.o -KFemulation -o a.x
run a.x
quietly crld float.o -lstart -lc -ld -lhfp -o a.x
run a.x

# Neither dropped code nor the library's own draws the notice.
quietly crcc -O2 -DUSE=0 float.c -o a.x
printf '#include <time.h>\nvolatile double d;\nint main(void) { d = difftime(time(0), 1); }' >lib.c
quietly crcc -O2 lib.c -o a.x

cat >print.s <<'END'
	.text
	.globl	_main
_main:	push	ra
	movd	$0x3fc00000, (r3,r2)
	movd	$format, (r1,r0)
	push	$4, r0
	bal	(ra), _printf
	addd	$8, (sp)
	movw	$0, r0
	popret	ra
format:	.asciz	"%.1f"
END
crasm print.s
quietly crcc print.o -o a.x
equal "$(run a.x)" 1.5
echo "int other;" >other.c
crcc -c other.c
crld -r print.o other.o -o both.o
quietly crcc both.o -o a.x
equal "$(run a.x)" 1.5

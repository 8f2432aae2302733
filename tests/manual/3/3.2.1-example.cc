/* SPDX-License-Identifier: BSD-2-Clause */
/* The same, in C++. */
/* test: compile -O2 */
/* expect-asm[1]: push\s+\$1, ?r0$ */
/* expect-asm[1]: \bpush */
/* expect-asm: pop\s+\$1, ?r0\n(\s+\.cfi.*\n)*\s+retx */
/* expect-asm[0]: jump|popret */
#include "3.2.1-example.c" // NOLINT(bugprone-suspicious-include)

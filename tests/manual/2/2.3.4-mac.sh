#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -mmac.
# test: host
. "$ROOT/tests/support/check.sh"

echo 'long f(long sum, int a, int b) { return sum + (long)a * b; }' >mac.c
crcc -S -O2 mac.c
lacks 'mac[su]w' mac.s
crcc -S -O2 -mmac mac.c
matches macsw mac.s
echo 'unsigned long f(unsigned c, unsigned a, unsigned b) { return c + (unsigned long)a * b; }' >mac.c
crcc -S -O2 -mmac mac.c
matches macuw mac.s

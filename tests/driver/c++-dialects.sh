#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The dialects of C++, and what is refused.
# test: host
. "$ROOT/tests/support/check.sh"

echo 'static_assert(__cplusplus == 201703L); typeof(1) gnu;' >default.cc
cr++ -c default.cc
echo 'typedef char check[__cplusplus == YEAR ? 1 : -1];' >year.cc
for pair in 98:199711 11:201103 14:201402 17:201703 20:202002; do
    cr++ -Werror "-std=c++${pair%:*}" "-DYEAR=${pair#*:}L" -c year.cc
done

for driver in crcc cr++; do
    refuses 'does not support exceptions' $driver -fexceptions -c default.cc
    refuses 'does not support run-time type' $driver -frtti -c default.cc
    $driver -fno-exceptions -fno-rtti -c default.cc
done
echo 'void f() { throw 1; }' >throw.cc
refuses 'does not support exceptions' cr++ -c throw.cc
echo 'struct A { virtual ~A(); }; struct B : A {}; B *f(A *a) { return dynamic_cast<B *>(a); }' >cast.cc
refuses 'dynamic_cast.*not permitted' crcc -c cast.cc

# The defaults of one language do not reach the other.
echo 'int in_c;' >plain.c
crcc -Werror -c plain.c default.cc
echo 'void f(int *p) { char *q = p; }' >lax.cc
refuses 'cannot convert' crcc -c plain.c lax.cc
echo 'int *f(int n) { return n; }' >lax.cc
refuses 'invalid conversion' crcc -c plain.c lax.cc

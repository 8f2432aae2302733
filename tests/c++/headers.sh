# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# The whole library, and the C headers under both names, compile silently in each dialect.
# test: host gnu++98 c++11 gnu++17 c++20
# test-long: host c++98 gnu++11 c++14 gnu++14 c++17 gnu++20
. "$ROOT/tests/support/check.sh"

for header in assert ctype errno float limits locale math setjmp signal stdarg stddef stdio \
    stdlib string time wchar wctype; do
    printf '#include <%s.h>\n#include <c%s>\n' $header $header
done >all.cc
printf '#include <%s>\n' bits/stdc++.h asm.h fcntl.h unistd.h iostream.h fstream.h iomanip.h \
    new.h >>all.cc

for dialect; do
    cr++ -std="$dialect" -Wall -Wextra -Werror -pedantic -fsyntax-only all.cc
done

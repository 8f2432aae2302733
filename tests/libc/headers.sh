#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The headers compile without a warning in every dialect, and each does so alone.
# test: host
. "$ROOT/tests/support/check.sh"

standard='assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal
    stdalign stdarg stdbool stddef stdint stdio stdlib string time uchar wchar wctype'
others='alloca byteswap endian fcntl fnmatch getopt langinfo libgen malloc memory regex search
    strings unistd sys/file sys/param sys/queue sys/stat sys/time sys/types machine/fatal'

# shellcheck disable=SC2086 # The lists are several words.
printf '#include <%s.h>\n' $standard $others >all.c
cat >>all.c <<'EOF'
typedef char sizes[sizeof(size_t) == 4 && sizeof(int32_t) == 4 && sizeof(int16_t) == 2 &&
                   sizeof(off_t) == 4 && INT_MAX == 32767 && SIZE_MAX == 0xffffffffUL ? 1 : -1];
int use(const char *text, long *number)
{
    return open(text, O_RDONLY) + read(0, number, 4) + lseek(0, 0, L_XTND) + S_IREAD + isalpha(*text) +
           printf("%" PRId32 " %" PRIx16, (int32_t)1, (uint16_t)2) + unlink(text);
}
EOF

strict='-fsyntax-only -Wall -Wextra -Werror'
# shellcheck disable=SC2086
for dialect in -ansi -std=gnu89 -std=c99 -std=c11 -std=c17 -std=gnu17 -std=c23 -std=gnu23; do
    crcc $strict "$dialect" -Wpedantic all.c
    crcc $strict "$dialect" -D_GNU_SOURCE -O2 all.c
done
# shellcheck disable=SC2086
for dialect in c++98 c++11 gnu++17 c++20; do
    crcc $strict -std="$dialect" -x c++ all.c
done

for header in $standard $others; do
    printf '#include <%s.h>\nint x;\n' "$header" >"alone-$(echo "$header" | tr / -).c"
done
# shellcheck disable=SC2086
crcc $strict -ansi -Wpedantic alone-*.c

# Strict C leaves the names of POSIX to the program.
printf '#include <%s.h>\n' stdio stdlib string time >names.c
echo 'static int read, write, open, index; int *all[] = { &read, &write, &open, &index };' >>names.c
# shellcheck disable=SC2086
crcc $strict -std=c11 names.c

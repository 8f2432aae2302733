#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# open with two arguments, and replacements with the wrong ones.
# test: host
. "$ROOT/tests/support/check.sh"

cat >short.c <<'END'
#include <fcntl.h>
struct device { int (*open)(int, int); };
int f(const struct device *device) { return open("file", O_RDONLY) + device->open(1, 2); }
END
crcc -Wall -Werror -c short.c
printf '#include <fcntl.h>\nint f(void) { return open("file"); }\n' >shorter.c
refuses 'too few arguments' crcc -c shorter.c

for definition in 'int write(int f, const char *b, int n)' 'write(f, b, n) char *b;' \
    'static long write(long n)'; do
    echo "$definition { return n; }" >right.c
    crcc -Werror=builtin-declaration-mismatch -c right.c 2>messages
done
printf '#include <unistd.h>\nint write(int f, char *b, int n) { return f + *b + n; }\n' >right.c
crcc -pedantic-errors -c right.c
for definition in 'long read(int f, void *b, unsigned long n)' 'int open(char *p, int n, ...)'; do
    echo "$definition { return n; }" >wrong.c
    refuses 'replaces a system call' crcc -Werror -c wrong.c
    echo "extern \"C\" $definition { return n; }" >wrong.c
    refuses 'replaces a system call' cr++ -Werror -c wrong.c
done

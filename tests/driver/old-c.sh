#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# C of the manual's day compiles, except where it is known to go wrong.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

cat >old.c <<'END'
shared;
static count = 2;
main()
{
    for (int i = 0; i < 2; i++)
        shared += later(count, "x");
    return shared + puts("old") * 0;
}
later(n, text)
char *text;
{
    return n + (*text == 'x');
}
END
echo 'int shared;' >other.c
crcc old.c other.c 2>messages
matches 'warning: type defaults to' messages
matches 'warning: implicit declaration of function .later' messages
exits 6 crsim a.out
for dialect in gnu99 c11; do crcc -w -std=$dialect -c old.c; done
for dialect in c17 gnu18 c23 gnu2x; do refuses 'error' crcc -std=$dialect -c old.c; done

echo '_Static_assert(__STDC_VERSION__ == 201710L, "");' >c17.c
crcc -c c17.c
crcc -std=c17 -c c17.c
echo 'constexpr bool yes = true; auto none = nullptr;' >c23.c
crcc -std=c23 -c c23.c

# rejected PATTERN SOURCE
rejected() {
    printf '%b\n' "$2" >case.c
    for option in -w -ansi -fno-builtin; do
        refuses "error: .*$1" crcc $option -c case.c
    done
}
rejected 'variable number' 'f() { printf("%d", 1); }'
rejected 'variable number' 'f(s) char *s; { sscanf(s, s); }'
rejected 'more than an' 'f() { malloc(2L); }'
rejected 'more than an' 'f(s) char *s; { return strlen(s); }'
rejected 'more than an' 'f(s) char *s; { return atol(s); }'
rejected 'more than an' 'f() { fopen("a", "r"); }'
rejected 'returning a pointer' 'f() { char *p = elsewhere(); }'
rejected 'returning a pointer' 'f() { return *(int *)elsewhere(); }'
rejected 'conflicting types' 'f() { g(); }\nlong g() { return 0; }'
rejected 'conflicting types' 'f() { g(1); }\nint g(int n, ...) { return n; }'
rejected 'incompatible implicit' 'e() { extern char *g(); }\nf() { g(); }'

# Link-time optimisation sees across files.
echo 'main() { return (int)(other(1) >> 8); }' >caller.c
for definition in 'long other(int n) { return n * 70000; }' 'int other(int n, ...) { return n; }'; do
    echo "$definition" >callee.c
    for level in -O0 -O2; do
        refuses 'error: .*other.*must be declared' crcc -w -flto $level caller.c callee.c
    done
done
echo 'int other(int n) { return n << 9; }' >callee.c
crcc -w -flto -O2 caller.c callee.c
exits 2 crsim a.out

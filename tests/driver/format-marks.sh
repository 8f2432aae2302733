#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Which objects ask for the float and 64-bit conversions of printf and scanf.
# test: host
. "$ROOT/tests/support/check.sh"

# marks WANTED SOURCE
marks() {
    printf '#include <stdarg.h>\n#include <stdio.h>\n%b\n' "$2" >case.c
    for command in 'crcc -O0' 'crcc -O2 -fno-builtin' 'cr++ -Os'; do
        $command -w -c case.c
        found=$(crnm -u case.o | sed -En 's/.* ___((printf|scanf)_(float|llong))$/\1/p' | xargs)
        equal "$command $2: $found" "$command $2: $1"
    done
}

marks '' 'void f(long n, char *s) { printf("%ld %s %%f 1f", n, s); }'
marks '' 'void f(char *format, int n) { printf(format, n); }'
marks '' 'void f(char *format, va_list rest) { vprintf(format, rest); }'
marks '' 'void g(float, long long, ...); void f(void) { g(1, 2, 3); }'
marks '' 'int f(float x) { return __builtin_isnan(x); }'
marks printf_float 'void f(float x) { printf("%g", x); }'
marks printf_float 'void f(long bits) { printf("%-8.*a", 3, bits); }'
marks printf_float 'void log_it(char *, ...); void f(char *format) { log_it(format, 1.5); }'
marks printf_float 'void f(int (*print)(char *, ...), char *format) { print(format, 1.5); }'
marks printf_llong 'void f(char *format, long long n) { printf(format, n); }'
marks printf_llong 'void f(char *format, long long *n) { printf(format, n); }'
marks printf_llong 'void f(va_list rest) { vprintf("%jd", rest); }'

marks '' 'void f(char *s, long *n) { sscanf(s, "%ld %%f %[]%f] %[^%g]", n, s, s); }'
marks scanf_float 'void f(char *s) { sscanf(s, "%[a]%*f", s); }'
marks scanf_float 'void f(long double *x) { scanf("%5Lg", x); }'
marks scanf_llong 'void f(long long *n) { fscanf(stdin, "%llx", n); }'
both='scanf_float scanf_llong'
marks "$both" 'void f(char *format) { scanf(format); }'
marks "$both" 'void f(char *format, va_list rest) { vsscanf("1", format, rest); }'
marks "$both" 'int (*reader)(const char *, ...) = scanf;'
marks "$both" 'void *f(void) { return (void *)sscanf; }'
marks "$both" 'int other(const char *, ...) __asm__("_scanf"); void f(char *s) { other(s); }'

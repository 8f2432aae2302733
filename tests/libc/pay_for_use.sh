#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A program holds the float and 64-bit conversions when it may need them, and only then.
# test: host sets=lib16c_Os
# test: host sets=lib16cp_near_O -flto
. "$ROOT/tests/support/check.sh"

cat >wrapper.c <<'EOF'
#include <stdarg.h>
#include <stdio.h>
void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
}
EOF

# holds CONVERTERS STATEMENTS: builds the program, and compares the converters in it.
holds() {
    cat >main.c <<EOF
#include <stdio.h>
void say(const char *, ...);
const char *volatile format;
int i; long long wide; float real;
int main(void) { $2; return 0; }
EOF
    # shellcheck disable=SC2086 # The flags are several words.
    crcc $SET_FLAGS $options main.c wrapper.c -o program
    crnm program >symbols.txt
    equal "$(sed -En 's/.* T ___((printf|scanf)_(float|llong))$/\1/p' symbols.txt | xargs)" "$1"
}
options=$*

holds '' 'printf("%d %lu", -1, 70000UL)'
equal "$(crsim program)" '-1 70000'
lacks ' (_malloc|_errno|_stdout|___scan)$' symbols.txt

holds '' 'format = "%s"; say(format, "run-time")'
equal "$(crsim program)" run-time

# No float arithmetic is linked: these programs have libd.
holds printf_float 'format = "%.10f"; say(format, 0.1)'
equal "$(crsim program)" 0.1000000015
lacks 'sf[23]$' symbols.txt

holds printf_llong 'format = "%lld"; say(format, -123456789012345LL)'
equal "$(crsim program)" -123456789012345

holds '' 'sscanf("12", "%d", &i); return i'
exits 12 crsim program
holds scanf_float 'sscanf("1.5 3", "%*f %d", &i); return i'
exits 3 crsim program
holds scanf_llong 'sscanf("0x500000000", "%lli", &wide); return wide >> 32'
exits 5 crsim program
holds 'scanf_float scanf_llong' 'format = "%f"; return sscanf("1.5", format, &real)'
exits 1 crsim program

# A conversion that no argument matches, or that the library lacks, stops the program.
for format in %f %lld "%1\$d"; do
    holds '' "format = \"$format\"; say(format, 1L, 2L)"
    exits 134 crsim program 2>errors.txt
    equal "$(cat errors.txt)" 'printf: unsupported format'
done

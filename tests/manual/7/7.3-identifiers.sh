#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Long names, letter case and the dollar sign (7.4).
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

stem=$(printf 'n%0997d' 0)
cat >define.c <<END
int ${stem}a = 1, ${stem}b = 2, Name = 4, name = 8, in\$ide = 16;
int \$first(void) { return 32; }
END
cat >use.c <<END
extern int ${stem}a, ${stem}b, Name, name, in\$ide;
int \$first(void);
static volatile int ${stem}${stem}x = 64, ${stem}${stem}y = 0;
int main(void)
{
    int *volatile dollar = &in\$ide;
    return ${stem}a + ${stem}b + Name + name + *dollar + \$first() + ${stem}${stem}x + ${stem}${stem}y;
}
END
crcc -Werror -O define.c use.c
exits 127 crsim a.out

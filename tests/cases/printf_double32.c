/* SPDX-License-Identifier: BSD-2-Clause */
/* %f %e %g with a 32-bit double; integer part above 32767. Link with -KFemulation. */
/* test: run sets=all -KFemulation */
#include <stdio.h>
#include <string.h>
static char b[64];
int main(void)
{
    sprintf(b, "%.2f|%d", 70000.25, 7);
    if (strcmp(b, "70000.25|7") != 0)
        return 1;
    sprintf(b, "%.3e", 1.0e-15);
    if (strcmp(b, "1.000e-15") != 0)
        return 2;
    sprintf(b, "%g %g", 0.5, 2.5e20);
    if (strcmp(b, "0.5 2.5e+20") != 0)
        return 3;
    return 0;
}

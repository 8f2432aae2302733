/* SPDX-License-Identifier: BSD-2-Clause */
/* Multiply-accumulate must accumulate. Build with -O2 -mmac. No sum overflows. */
/* test: run sets=all -mmac */
volatile short a[4] = { 300, -400, 32767, -32767 - 1 }, b[4] = { 500, 600, 2, 3 };
volatile unsigned short p[2] = { 65535u, 40000u }, q[2] = { 40000u, 3 };
int main(void)
{
    long s = 7;
    unsigned long t = 1;
    int i;
    for (i = 0; i < 4; i++)
        s += (long)a[i] * b[i];
    for (i = 0; i < 2; i++)
        t += (unsigned long)p[i] * q[i];
    return s != -122763L ? 1 : t != 2621520001UL ? 2 : 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Library calls the compiler invents late must resolve. Build with -Os -flto -Wl,--gc-sections. */
/* test: run sets=all -flto -Wl,--gc-sections */
struct big {
    long v[40];
} a, b;
volatile long n = 100003L, d = 7;
__attribute__((noinline)) void wipe(char *p, long k)
{
    while (k--)
        *p++ = 0;
}
__attribute__((noinline)) void copy(struct big *x, const struct big *y)
{
    *x = *y;
}
int main(void)
{
    a.v[39] = n * d;
    a.v[0] = n % d;
    copy(&b, &a);
    wipe((char *)&a, sizeof a + d - 7);
    return a.v[39] || b.v[39] / d != 100003L || b.v[0] != 1;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Constructors run once, after data set-up, in priority order. Also link with -flto and
 * --gc-sections. */
/* test: run sets=all */
/* test: run sets=all -flto -Wl,--gc-sections */
static volatile int trail = 5, zero;
__attribute__((constructor(300))) static void late(void)
{
    trail = trail * 10 + 2 + zero;
}
__attribute__((constructor(200))) static void early(void)
{
    trail = trail * 10 + 1;
}
__attribute__((constructor)) static void plain(void)
{
    trail = trail * 10 + 3;
}
int main(void)
{
    return trail != 5123;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Jump tables and label differences that span calls and address loads a linker may shrink. */
/* test: run sets=all */
volatile int g, pick;
__attribute__((noinline)) int add(int n)
{
    return g += n;
}
__attribute__((noinline)) static int sw(int k)
{
    switch (k) {
    case 0:
        add(1);
        g ^= 2;
        break;
    case 1:
        add(3);
        add(4);
        break;
    case 2:
        g = 9;
        add(g);
        break;
    case 3:
        add(5);
        g <<= 1;
        break;
    case 4:
        g = -2;
        add(1);
        break;
    case 5:
        add(add(6));
        g++;
        break;
    default:
        g = 99;
    }
    return g;
}
__attribute__((noinline)) static int jump(int k)
{
    static const int off[] = { &&a - &&a, &&b - &&a, &&c - &&a };
    goto *(&&a + off[k]);
a:
    add(1);
b:
    add(10);
c:
    return add(100);
}
int main(void)
{
    static const int want[] = { 3, 7, 18, 10, -1, 13, 99 };
    int i;
    for (i = 0; i < 7; i++) {
        g = 0;
        pick = i;
        if (sw(pick) != want[i])
            return 1 + i;
    }
    g = 0;
    pick = 0;
    if (jump(pick) != 111)
        return 10;
    g = 0;
    pick = 1;
    if (jump(pick) != 110)
        return 11;
    g = 0;
    pick = 2;
    return jump(pick) != 100 ? 12 : 0;
}

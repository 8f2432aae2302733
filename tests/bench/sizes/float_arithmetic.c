/* SPDX-License-Identifier: BSD-2-Clause */
static volatile float a = 3, b = 2;

int main(void)
{
    a = (a + b) * (a - b) / b;
    return 0;
}

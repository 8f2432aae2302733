/* SPDX-License-Identifier: BSD-2-Clause */
/* Start-up, dispatch table and trap handlers: what the other programs are measured over. */
int main(void)
{
    return 0;
}

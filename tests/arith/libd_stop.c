/* SPDX-License-Identifier: BSD-2-Clause */
/* Without -KFemulation, floating point links with a notice, and stops the program if it runs. */
/* test: run sets=all */
/* expect-status: 134 */
/* expect-message: floating point needs -KFemulation */
static volatile float value = 1.5F;

int main(void)
{
    value = value * value;
    return 0;
}

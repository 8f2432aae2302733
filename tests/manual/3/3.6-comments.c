/* SPDX-License-Identifier: BSD-2-Clause */
/* test: run */
int main(void)
{
    return 6    // / 2, if this were not a comment
           - 6; /* NOLINT(misc-redundant-expression): the comment is the test. */
}

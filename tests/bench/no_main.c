/* SPDX-License-Identifier: BSD-2-Clause */
/* Linked with --wrap=main, this drops all of a workload but the routine whose size is wanted. */
int __wrap_main(void);

int __wrap_main(void)
{
    return 0;
}

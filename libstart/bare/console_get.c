/* SPDX-License-Identifier: BSD-2-Clause */
#include <start.h>

/* On a board with no console, input is empty. */
int __console_get(void)
{
    return -1;
}

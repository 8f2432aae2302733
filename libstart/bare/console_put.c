/* SPDX-License-Identifier: BSD-2-Clause */
#include <start.h>

/* On a board with no console, output is discarded. */
void __console_put(char byte)
{
    (void)byte;
}

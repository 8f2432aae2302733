/* SPDX-License-Identifier: BSD-2-Clause */
#include <start.h>

/* For a board whose console needs no setting up. */
void __console_init(void)
{
}

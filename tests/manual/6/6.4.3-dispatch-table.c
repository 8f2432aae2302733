/* SPDX-License-Identifier: BSD-2-Clause */
/* A table written as in the example replaces libstart's; one in RAM changes as the program runs. */
/* test: run sets=lib16c_O,lib16cp_near_Os */
/* expect-status: 42 */
#include "check.h"

#include <asm.h>

static void *ram_table[16];

#pragma trap(second_flg, first_flg, unexpected)

static void unexpected(void)
{
    _exit(1);
}

static void second_flg(void)
{
    _exit(42);
}

static void first_flg(void)
{
    ram_table[7] = second_flg;
    _lprd_("intbase", ram_table);
    _excp_(flg);
}

void *const _dispatch_table[] = {
    0,          unexpected, 0,          0, 0,          unexpected, unexpected, first_flg,
    unexpected, unexpected, unexpected, 0, unexpected, 0,          unexpected, unexpected,
};

int main(void)
{
    _excp_(flg);
    return 2;
}

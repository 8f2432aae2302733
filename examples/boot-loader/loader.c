/* SPDX-License-Identifier: BSD-2-Clause */
/* Starts the application, if there is one. */
#include "header.h"
#include <stdio.h>

int main(void)
{
    if (application_header.magic != APPLICATION_MAGIC) {
        puts("loader: no application");
        return 1;
    }
    puts("loader: starting the application");
    boot_count = 1;

    /* The application's start sets up its own stacks, dispatch table and variables. */
    application_header.entry();
    return 2;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* A variable whose symbol is made early stays small data when it proves to be never written. */
/* test: run -msmall-data */
/* test: run -msmall-data -fno-data-sections */
#include "check.h"

static int table[2] = { 4, 5 };
static volatile int pick = 1;

int main(void)
{
    /* An initialiser this long becomes a constant before any optimisation, and is then dropped. */
    int *unused[] = { table, table, table, table, table, table, table, table, table, table,
                      table, table, table, table, table, table, table, table, table, table };

    (void)unused;
    CHECK(table[pick] == 5);
    return 0;
}

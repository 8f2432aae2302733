/* SPDX-License-Identifier: BSD-2-Clause */
/* exit runs the handlers, newest first, then the destructors, and then flushes. */
/* test: run sets=all */
/* expect-status: 7 */
/* expect-output: 100 counted, late, status 7, destructor */
#include "check.h"

#include <stdio.h>
#include <stdlib.h>

enum { HANDLERS = 100 };

static int count;

static void late(void)
{
    printf("late, ");
}

static void count_one(void)
{
    if (++count == HANDLERS) {
        printf("%d counted, ", count);
        CHECK(atexit(late) == 0);
    }
}

static void show_status(int status, void *name)
{
    printf("%s %d, ", (char *)name, status);
}

__attribute__((destructor)) static void destructor(void)
{
    puts("destructor");
}

int main(void)
{
    CHECK(setvbuf(stdout, NULL, _IOFBF, 0) == 0 && on_exit(show_status, "status") == 0);
    for (int i = 0; i < HANDLERS; i++)
        CHECK(atexit(count_one) == 0);
    exit(7);
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* test: run sets=all */
/* test: run -flto */
/* test-args: one three */
#include "check.h"
#include <string.h>

int main(int argc, char **argv)
{
    CHECK(argc == 3 && argv[3] == NULL);
    CHECK(strcmp(argv[1], "one") == 0 && strcmp(argv[2], "three") == 0);
    return 0;
}

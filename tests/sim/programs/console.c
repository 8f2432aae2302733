/* SPDX-License-Identifier: BSD-2-Clause */
/* Uses a board's console, and the services that a board lacks. */
#include <errno.h>
#include <stdio.h>

#if __has_include(<lmx5100.h>) && !defined NO_SETTINGS
#include <lmx5100.h>
const struct lmx5100_uart_settings lmx5100_uart_settings = { .ubaud = 3 };
#endif

int main(void)
{
    char line[16];

    if (fgets(line, sizeof line, stdin))
        printf("got %.4s\n", line);
    if (!fopen("file", "w") && errno == ENOSYS)
        puts("no files");
    return 3;
}

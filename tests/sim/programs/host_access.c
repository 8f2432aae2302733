/* SPDX-License-Identifier: BSD-2-Clause */
/* Prints a variable, the first line of a file, and a register that the board does not have. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    char line[32] = "-";
    const char *value = getenv("SIM_COLOUR");
    FILE *file = fopen(argv[1], "r");
    volatile unsigned *port = (volatile unsigned *)0xFF1000;

    if (file) {
        fgets(line, sizeof line, file);
        fclose(file);
    }
    printf("%s %s", value ? value : "-", line);
    if (argc > 2) {
        port[0] = 0x1234;
        printf(" %x %x", port[0], port[8]);
    }
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "scale.h"
#include <stdlib.h>

/* Passes if scale(700) is the argument. */
int main(int argc, char **argv)
{
    return argc != 2 || sizeof(int) != 2 || scale(700) != strtol(argv[1], NULL, 10);
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

char *strcat(char *to, const char *from)
{
    strcpy(to + strlen(to), from);
    return to;
}

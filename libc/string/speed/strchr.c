/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

char *strchr(const char *text, int c)
{
    for (;; text += 4) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            if (text[i] == (char)c)
                return (char *)text + i;
            if (!text[i])
                return NULL;
        }
    }
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "loose.h"

#include <string.h>

char *strchr(const char *text, int c)
{
    for (;;) {
        if (*text == (char)c)
            return (char *)text;
        if (!*text++)
            return NULL;
        if ((unsigned)(uintptr_t)text & 3)
            continue;
        for (;; text += 4) {
            uint32_t four = *(const loose_double *)text;
            if (holds_byte(four, (char)c) || holds_byte(four, 0))
                break;
        }
    }
}

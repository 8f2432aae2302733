/* SPDX-License-Identifier: BSD-2-Clause */
#include "loose.h"

#include <string.h>

enum { SHORT_BYTES = 8 };

/* Apart, so that a short search does not save the registers that this needs. */
[[gnu::noinline]] static char *search_long(const char *text, int c)
{
    for (;;) {
        if (*text == (char)c)
            return (char *)text;
        if (!*text++)
            return nullptr;
        if ((unsigned)(uintptr_t)text & 3)
            continue;
        for (;; text += 4) {
            uint32_t four = *(const loose_double *)text;
            if (holds_byte(four, (char)c) || holds_byte(four, 0))
                break;
        }
    }
}

char *strchr(const char *text, int c)
{
#pragma GCC unroll SHORT_BYTES
    for (int i = 0; i < SHORT_BYTES; i++) {
        if (text[i] == (char)c)
            return (char *)text + i;
        if (!text[i])
            return nullptr;
    }
    return search_long(text + SHORT_BYTES, c);
}

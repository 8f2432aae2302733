/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

/* After a false start this long, the search goes on in linear time. */
enum { LONGEST_FALSE_START = 32 };

[[gnu::noinline]] static char *search_linearly(const char *text, const char *wanted)
{
    return memmem(text, strlen(text), wanted, strlen(wanted));
}

char *strstr(const char *text, const char *wanted)
{
    char first = *wanted;

    if (!first)
        return (char *)text;
    for (;; text++) {
        for (; *text != first; text += 2) {
            if (!*text || !text[1])
                return nullptr;
            if (text[1] == first) {
                text++;
                break;
            }
        }
        const char *a = text + 1;
        const char *b = wanted + 1;
        for (; *b && *a == *b; a++)
            b++;
        if (!*b)
            return (char *)text;
        if (b - wanted > LONGEST_FALSE_START)
            return search_linearly(text, wanted);
    }
}

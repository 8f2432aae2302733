/* SPDX-License-Identifier: BSD-2-Clause */
#include <strings.h>

static inline int lower_case(unsigned char c)
{
    return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
}

int strcasecmp(const char *a, const char *b)
{
    for (;; a++, b++) {
        if (*a != *b) {
            int order = lower_case(*a) - lower_case(*b);
            if (order)
                return order;
        } else if (!*a) {
            return 0;
        }
    }
}

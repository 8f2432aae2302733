/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

/* Up to this length, a byte at a time beats the call. */
enum { SHORT_BYTES = 16 };

[[gnu::noinline]] static size_t measure_long(const char *text, size_t most_bytes)
{
    const char *end = memchr(text, 0, most_bytes);

    return end ? (size_t)(end - text) : most_bytes;
}

size_t strnlen(const char *text, size_t most_bytes)
{
    if (most_bytes >= SHORT_BYTES) {
#pragma GCC unroll SHORT_BYTES
        for (int i = 0; i < SHORT_BYTES; i++) {
            if (!text[i])
                return i;
        }
    }
    return measure_long(text, most_bytes);
}

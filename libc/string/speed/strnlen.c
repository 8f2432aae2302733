/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

size_t strnlen(const char *text, size_t most_bytes)
{
    const char *end = memchr(text, 0, most_bytes);

    return end ? (size_t)(end - text) : most_bytes;
}

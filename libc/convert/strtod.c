/* SPDX-License-Identifier: BSD-2-Clause */
#include "scan/scanner.h"

#include <stdlib.h>

double strtod(const char *text, char **end)
{
    const char *start = text;
    while (is_space(*start))
        start++;

    struct scanner in;
    scan_text(&in, start);
    size_t accepted_bytes;
    union {
        uint32_t bits;
        double value;
    } result = { __scan_float(&in, &accepted_bytes) };

    if (end)
        *end = (char *)(accepted_bytes ? start + accepted_bytes : text);
    return result.value;
}

/* The three types are one. */
#pragma GCC diagnostic ignored "-Wattribute-alias"
[[gnu::alias("strtod")]] typeof(strtof) strtof;
[[gnu::alias("strtod")]] typeof(strtold) strtold;

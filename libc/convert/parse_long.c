/* SPDX-License-Identifier: BSD-2-Clause */
#include "system/set_errno.h"
#include "text.h"

#include <limits.h>

static const char *skip_prefix(const char *next, unsigned *base)
{
    if (*next == '0' && (next[1] | LOWER_CASE) == 'x' && (*base == 0 || *base == 16) &&
        digit_value(next[2]) < 16) {
        *base = 16;
        return next + 2;
    }
    if (*base == 0)
        *base = *next == '0' ? 8 : 10;
    return next;
}

unsigned long __parse_long(const char *text, char **end, int given_base, bool is_signed)
{
    unsigned base = given_base;
    if (end)
        *end = (char *)text;
    if (base > NOT_A_DIGIT || base == 1) {
        __step_set_errno(EINVAL);
        return 0;
    }

    while (is_space(*text))
        text++;
    bool negative = *text == '-';
    if (negative || *text == '+')
        text++;
    text = skip_prefix(text, &base);

    unsigned digit = digit_value(*text);
    if (digit >= base)
        return 0;
    uint16_t low = digit;
    uint16_t high = 0;
    uint16_t lost = 0;
    while ((digit = digit_value(*++text)) < base) {
        uint32_t sum = (uint32_t)low * base + digit;
        low = (uint16_t)sum;
        sum = (uint32_t)high * base + (sum >> 16);
        high = (uint16_t)sum;
        lost |= sum >> 16;
    }
    if (end)
        *end = (char *)text;

    unsigned long value = (unsigned long)high << 16 | low;
    unsigned long largest = is_signed ? (unsigned long)LONG_MAX + negative : ULONG_MAX;
    if (lost || value > largest) {
        __step_set_errno(ERANGE);
        return largest;
    }
    return negative ? -value : value;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Reading numbers and conversion specifications from text. */
#ifndef CONVERT_TEXT_H
#define CONVERT_TEXT_H

#include <stdbool.h>
#include <stdint.h>

enum { LOWER_CASE = 0x20, NOT_A_DIGIT = 36 };

static inline bool is_space(int c)
{
    return c == ' ' || (unsigned)c - '\t' <= '\r' - '\t';
}

static inline bool is_digit(int c)
{
    return (unsigned)c - '0' < 10;
}

/* The value of a digit or letter; anything else gives at least NOT_A_DIGIT. */
static inline unsigned digit_value(int c)
{
    if (is_digit(c))
        return c - '0';
    unsigned letter = ((unsigned)c | LOWER_CASE) - 'a';
    return letter < 26 ? letter + 10 : NOT_A_DIGIT;
}

/* The integer type that a length modifier names. */
enum { LENGTH_CHAR = -2, LENGTH_SHORT, LENGTH_INT, LENGTH_LONG, LENGTH_LONG_LONG };

static inline const char *read_length(const char *format, signed char *length)
{
    for (*length = LENGTH_INT;; format++) {
        char c = *format;
        if (c == 'l' || c == 'z' || c == 't')
            ++*length;
        else if (c == 'h')
            --*length;
        else if (c == 'j' || c == 'L')
            *length = LENGTH_LONG_LONG;
        else
            return format;
    }
}

static inline void store_integer(void *target, signed char length, uint32_t value)
{
    if (length >= LENGTH_LONG_LONG)
        ((uint32_t *)target)[1] = 0;
    if (length >= LENGTH_LONG)
        *(uint32_t *)target = value;
    else if (length > LENGTH_CHAR)
        *(uint16_t *)target = (uint16_t)value;
    else
        *(uint8_t *)target = (uint8_t)value;
}

/* The body of strtol and strtoul. */
unsigned long __parse_long(const char *text, char **end, int base, bool is_signed);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
/* Reading numbers and conversion specifications from text. */
#ifndef CONVERT_TEXT_H
#define CONVERT_TEXT_H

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

/* Stores into an integer of 1, 2, 4 or 8 bytes. */
static inline void store_integer(void *target, unsigned char bytes, uint32_t value)
{
    unsigned char *byte = target;

    do {
        *byte++ = (unsigned char)value;
        value >>= 8;
    } while (--bytes);
}

/* The body of strtol and strtoul. */
unsigned long __parse_long(const char *text, char **end, int base, bool is_signed);

#endif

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

/* Reads a width or a precision. */
static inline const char *read_count(const char *format, long *count)
{
    uint32_t value = 0;

    for (; is_digit(*format); format++)
        value = value * 10 + (unsigned)(*format - '0');
    *count = (long)value;
    return format;
}

/* Reads a length modifier, as the bytes of the integer type that it names. */
static inline const char *read_length(const char *format, unsigned *bytes)
{
    for (*bytes = sizeof(int);; format++) {
        char c = *format;
        if (c == 'l')
            *bytes = *bytes == sizeof(int) ? sizeof(long) : sizeof(long long);
        else if (c == 'h')
            *bytes = format[-1] == 'h' ? sizeof(char) : sizeof(short);
        else if (c == 'z' || c == 't')
            *bytes = sizeof(long);
        else if (c == 'j' || c == 'L')
            *bytes = sizeof(long long);
        else
            return format;
    }
}

/* Stores into an integer of 1, 2, 4 or 8 bytes. */
static inline void store_integer(void *target, unsigned bytes, uint32_t value)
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

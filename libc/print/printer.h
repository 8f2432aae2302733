/* SPDX-License-Identifier: BSD-2-Clause */
/* The engine of the printf family.  Floats and 64-bit integers are converted in members of their
   own, which it names weakly: the compiler asks for them from each object that may need them. */
#ifndef PRINT_PRINTER_H
#define PRINT_PRINTER_H

#include "convert/text.h"

#include <stdarg.h>
#include <stdio.h>

/* In the order of the flag characters in print.c. */
enum { FLAG_ZERO = 1, FLAG_LEFT = 2, FLAG_PLUS = 4, FLAG_SPACE = 8, FLAG_ALTERNATE = 16 };

/* Set in a count, it makes the call return -1. */
#define PRINT_FAILED 0x80000000UL

struct printer {
    /* Takes text, which is never empty, to where it goes. */
    void (*deliver)(const char *text, size_t bytes, struct printer *out);
    size_t count;
    va_list arguments;

    /* The conversion in hand. */
    long width;
    long precision; /* negative if there is none */
    unsigned char flags;
    char conversion;
    unsigned char prefix_bytes;
    char prefix[3]; /* sign and radix */
};

/* The library is compiled without the compiler's marks, so it makes its own. */
#define PRINTS_FLOATS __asm__(".globl ___printf_float")

/* Prints through out, of which deliver and arguments are set, and returns as printf does. */
int __print(struct printer *out, const char *format);

/* vfprintf, to standard output if the stream is null. */
int __print_to_stream(FILE *file, const char *format, va_list arguments);

void __print_text(const char *text, size_t bytes, struct printer *out);

/* Prints c count times; not at all if count is negative. */
void __print_repeated(struct printer *out, long count, char c);

/* Prints the padding and the prefix that go before a body of this size. */
void __print_field_start(struct printer *out, long body_bytes);

/* Prints a field around the digits of an integer, of which zero has none. */
void __print_integer(struct printer *out, const char *digits, int digit_count);

/* Writes the digits of a value backwards from end, and returns the first.  Zero has none. */
char *__format_digits(uint32_t value, char *end, char conversion);

void __printf_float(struct printer *out);
void __printf_llong(struct printer *out);

static inline void add_to_prefix(struct printer *out, char c)
{
    out->prefix[out->prefix_bytes++] = c;
}

static inline void add_sign(struct printer *out, bool negative)
{
    if (negative)
        add_to_prefix(out, '-');
    else if (out->flags & (FLAG_PLUS | FLAG_SPACE))
        add_to_prefix(out, out->flags & FLAG_PLUS ? '+' : ' ');
}

/* The bits in a digit of an integer conversion, or 0 if it is decimal. */
static inline int digit_bits(char conversion)
{
    conversion |= LOWER_CASE;
    return conversion == 'x' ? 4 : conversion == 'o' ? 3 : conversion == 'b';
}

/* Writes exactly count digits backwards from end. */
static inline void format_all_digits(uint32_t value, char *end, int count, char conversion)
{
    for (char *digit = __format_digits(value, end, conversion); digit > end - count;)
        *--digit = '0';
}

#endif

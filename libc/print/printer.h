/* SPDX-License-Identifier: BSD-2-Clause */
/* The engine of the printf family.  Floats and 64-bit integers are converted in members of their
   own, which it names weakly: the compiler asks for them from each object that may need them.

   Only two arguments travel in registers, so the text in hand is part of the printer. */
#ifndef PRINT_PRINTER_H
#define PRINT_PRINTER_H

#include "convert/text.h"

#include <stdarg.h>
#include <stdio.h>

/* The sign flags are their own characters, because ' ' | '+' is '+'. */
enum { FLAG_SIGN = '+', FLAG_ZERO = 4, FLAG_LEFT = 0x10, FLAG_ALTERNATE = 0x40 };

/* The error of a printer whose output failed, which has set errno already. */
enum { OUTPUT_FAILED = 1 };

struct printer {
    /* The conversion in hand. */
    char prefix[3]; /* sign and radix */
    char conversion;
    unsigned char prefix_bytes;
    unsigned char flags;
    unsigned char bytes; /* of the integer type that the length modifier names */
    unsigned char base;
    int width;     /* once the field has started, the spaces that must follow it */
    int precision; /* negative if there is none */

    int error; /* 0, OUTPUT_FAILED, or a value for errno */
    char *text;
    size_t count;
    va_list arguments;

    /* Takes bytes from text to where they go. */
    void (*deliver)(struct printer *out, size_t bytes);
};

/* The library is compiled without the compiler's marks, so it makes its own. */
#define PRINTS_FLOATS __asm__(".globl ___printf_float")

/* Prints through out, of which deliver and arguments are set, and returns as printf does. */
int __print(struct printer *out, const char *format);

/* Prints from out->text. */
void __print_text(struct printer *out, size_t bytes);

/* Prints c count times; not at all if count is negative. */
void __print_repeated(struct printer *out, int count, char c);

/* Prints the padding, the prefix and at least so many zeros before a body of this size. */
void __print_field_start(struct printer *out, unsigned body_bytes, int zeros);

/* Prints the field of an integer whose digits reach from out->text to end. */
void __print_integer(struct printer *out, const char *end);

/* Writes the digits of a value in out->base before out->text, which moves back.  Zero has none. */
void __prepend_digits(struct printer *out, uint32_t value);

/* Each is given the first four bytes of its argument. */
void __printf_float(struct printer *out, uint32_t bits);
void __printf_llong(struct printer *out, uint32_t low_half);

/* Room for the binary digits of an integer, and a sign. */
#define INTEGER_BUFFER_BYTES(value) (8 * sizeof(value) + 2)

static inline int print_with(struct printer *out, const char *format, va_list arguments)
{
    out->arguments = arguments; /* a plain pointer, which needs no va_end */
    return __print(out, format);
}

static inline void print_text(struct printer *out, const char *text, size_t bytes)
{
    out->text = (char *)text;
    __print_text(out, bytes);
}

/* Of the integer conversions, d and i. */
static inline bool is_signed(const struct printer *out)
{
    return (unsigned char)(out->conversion - 'd') <= 'i' - 'd';
}

static inline void set_sign(struct printer *out, bool negative)
{
    char sign = (char)(negative ? '-' : out->flags & FLAG_SIGN);

    out->prefix[0] = sign;
    out->prefix_bytes = sign != 0;
}

static inline char digit_character(const struct printer *out, unsigned digit)
{
    if (digit >= 10)
        digit += 'A' - '0' - 10 + (out->conversion & LOWER_CASE);
    return (char)('0' + digit);
}

/* As __prepend_digits, with leading zeros up to a count. */
static inline void prepend_padded_digits(struct printer *out, uint32_t value, int count)
{
    char *start = out->text - count;

    for (__prepend_digits(out, value); out->text > start;)
        *--out->text = '0';
}

#endif

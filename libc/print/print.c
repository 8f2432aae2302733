/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"
#include "system/set_errno.h"

#include <limits.h>
#include <machine/fatal.h>
#include <string.h>
#include <wchar.h>

#ifdef __OPTIMIZE_SIZE__
enum { FOR_SPEED = false };
#else
enum { FOR_SPEED = true };
#endif

/* The apostrophe asks for grouping, of which the C locale has none. */
#define ALL_FLAGS (FLAG(' ') | FLAG('#') | FLAG('\'') | FLAG('+') | FLAG('-') | FLAG('0'))

void __printf_float(struct printer *out) __attribute__((weak));
void __printf_llong(struct printer *out) __attribute__((weak));

void __print_text(struct printer *out, size_t bytes)
{
    if (bytes) {
        out->count += bytes;
        out->deliver(out, bytes);
    }
}

void __print_repeated(struct printer *out, int count, char c)
{
    enum { RUN_BYTES = FOR_SPEED ? 8 : 1 };
    char run[RUN_BYTES];

    for (; count > 0; count -= RUN_BYTES) {
        memset(run, c, RUN_BYTES);
        print_text(out, run, count < RUN_BYTES ? count : RUN_BYTES);
    }
}

void __print_field_start(struct printer *out, unsigned body_bytes, int zeros)
{
    char *body = out->text;
    char *prefix = out->prefix + !out->prefix[0];
    unsigned prefix_bytes = (out->prefix[0] != 0) + (out->prefix[2] ? 2 : 0);
    unsigned taken = body_bytes + zeros + prefix_bytes;
    int padding = taken < (unsigned)out->width ? (int)(out->width - taken) : 0;

    out->width = 0;
    if (out->flags & FLAG('-'))
        out->width = padding;
    else if (out->flags & FLAG('0'))
        zeros += padding;
    else
        __print_repeated(out, padding, ' ');
    print_text(out, prefix, prefix_bytes);
    __print_repeated(out, zeros, '0');
    out->text = body;
}

void __print_integer(struct printer *out, const char *end)
{
    int digits = (int)(end - out->text);
    int zeros = !digits;

    if (out->precision >= 0) {
        out->flags &= ~FLAG('0');
        zeros = out->precision > digits ? out->precision - digits : 0;
    }
    if (out->flags & FLAG('#')) {
        if (out->base == 8)
            zeros += !zeros;
        else if (digits && out->base != 10)
            out->prefix[2] = out->conversion;
    }

    if (FOR_SPEED && !(zeros | out->width | out->prefix[2])) {
        out->text[-1] = out->prefix[0];
        if (out->prefix[0]) {
            out->text--;
            digits++;
        }
    } else {
        __print_field_start(out, digits, zeros);
    }
    __print_text(out, (unsigned)digits);
}

static void convert_integer(struct printer *out)
{
    bool is_signed = out->conversion == 'd';
    uint32_t value;

    if (out->length == LENGTH_LONG) {
        value = va_arg(out->arguments, uint32_t);
    } else {
        int narrow = va_arg(out->arguments, int);
        if (out->length == LENGTH_CHAR)
            narrow = is_signed ? (signed char)narrow : (unsigned char)narrow;
        value = is_signed ? (uint32_t)narrow : (unsigned)narrow;
    }
    if (is_signed) {
        set_sign(out, (int32_t)value < 0);
        if ((int32_t)value < 0)
            value = -value;
    }

    char buffer[INTEGER_BUFFER_BYTES(value)];
    out->text = buffer + sizeof buffer;
    __prepend_digits(out, value);
    __print_integer(out, buffer + sizeof buffer);
}

/* Prints characters that are char or, with a length modifier, wchar_t. */
static void convert_text(struct printer *out)
{
    wchar_t single;
    size_t count = 1;

    if (out->conversion == 'c') {
        single = va_arg(out->arguments, int);
        out->text = (char *)&single;
    } else {
        char *text = va_arg(out->arguments, char *);
        if (!text) {
            text = "(null)";
            out->length = LENGTH_INT;
        }
        out->text = text;
        count =
            out->length ? wcsnlen((wchar_t *)text, out->precision) : strnlen(text, out->precision);
    }

    if (!FOR_SPEED || out->width)
        __print_field_start(out, count > INT_MAX ? INT_MAX : (unsigned)count, 0);
    if (!out->length) {
        __print_text(out, count);
        return;
    }
    for (char *next = out->text; count; count--, next += sizeof(wchar_t)) {
        if (next[1]) {
            __step_set_errno(EILSEQ);
            out->count |= PRINT_FAILED;
        }
        print_text(out, next, 1);
    }
}

/* Reads the flags, the width, the precision and the length. */
static const char *read_layout(struct printer *out, const char *format)
{
    uint32_t flags = 0;
    for (; (unsigned char)(*format - ' ') <= '0' - ' ' && FLAG(*format) & ALL_FLAGS; format++)
        flags |= FLAG(*format);

    out->precision = -1;
    for (int *field = &out->width;; field = &out->precision, format++) {
        unsigned value = 0;
        if (*format == '*') {
            format++;
            value = va_arg(out->arguments, int);
        }
        for (; is_digit(*format); format++) {
            value = value > INT_MAX / 10 ? UINT_MAX : value * 10 + (*format - '0');
            if (value > INT_MAX)
                out->count |= INT_MAX + 1U;
        }
        *field = (int)value;
        if (*format != '.')
            break;
    }
    if (out->width < 0) {
        out->width = (int)-(unsigned)out->width;
        flags |= FLAG('-');
    }
    out->flags = flags;
    return read_length(format, &out->length);
}

/* Returns false if c is no conversion. */
static bool convert(struct printer *out, char c)
{
    if (c == 'p') {
        out->flags |= FLAG('#');
        out->length = LENGTH_LONG;
        c = 'x';
    } else if (c == 'i') {
        c = 'd';
    }
    out->conversion = c;
    out->prefix[0] = out->prefix[2] = 0;
    out->prefix[1] = '0';

    char lower = (char)(c | LOWER_CASE);
    void (*converter)(struct printer *) = NULL;
    out->base = c == 'd' || c == 'u' ? 10 : lower == 'x' ? 16 : c == 'o' ? 8 : lower == 'b' ? 2 : 0;
    if (out->base) {
        converter = out->length > LENGTH_LONG ? __printf_llong : convert_integer;
    } else if (c == 's' || c == 'c') {
        converter = convert_text;
    } else if (lower == 'a' || (lower >= 'e' && lower <= 'g')) {
        converter = __printf_float;
    } else if (c == 'n') {
        store_integer(va_arg(out->arguments, void *), out->length, out->count);
        return true;
    } else if (c != '$' && c != 'w') {
        return false;
    }

    if (!converter)
        __fatal("printf: unsupported conversion");
    converter(out);
    if (!FOR_SPEED || out->width)
        __print_repeated(out, out->width, ' ');
    return true;
}

int __print(struct printer *out, const char *format)
{
    out->count = 0;
    for (out->text = (char *)format;;) {
        while (*format && *format != '%')
            format++;
        __print_text(out, format - out->text);
        if (!*format)
            break;

        /* What is not a conversion is printed as it stands. */
        out->text = (char *)format;
        format = read_layout(out, format + 1);
        if (*format == '%')
            out->text = (char *)format++;
        else if (convert(out, *format))
            out->text = (char *)++format;
    }

    if (out->count <= INT_MAX)
        return (int)out->count;
    if (!(out->count & PRINT_FAILED))
        __step_set_errno(EOVERFLOW);
    return -1;
}

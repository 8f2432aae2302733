/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"
#include "system/set_errno.h"

#include <limits.h>
#include <machine/fatal.h>
#include <stddef.h>

void __printf_float(struct printer *out) __attribute__((weak));
void __printf_llong(struct printer *out) __attribute__((weak));

void __print_text(const char *text, size_t bytes, struct printer *out)
{
    if (bytes) {
        out->count += bytes;
        out->deliver(text, bytes, out);
    }
}

void __print_repeated(struct printer *out, long count, char c)
{
    if (count <= 0)
        return;

    uint16_t pair = (unsigned char)c << 8 | (unsigned char)c;
    uint16_t run[] = { pair, pair, pair, pair };
    for (; count > 0; count -= (long)sizeof run)
        __print_text((char *)run, count < (long)sizeof run ? (size_t)count : sizeof run, out);
}

void __print_field_start(struct printer *out, long body_bytes)
{
    long padding = out->flags & FLAG_LEFT ? 0 : out->width - body_bytes - out->prefix_bytes;

    if (!(out->flags & FLAG_ZERO)) {
        __print_repeated(out, padding, ' ');
        padding = 0;
    }
    __print_text(out->prefix, out->prefix_bytes, out);
    __print_repeated(out, padding, '0');
}

void __print_integer(struct printer *out, const char *digits, int digit_count)
{
    long least_digits = out->precision;

    if (least_digits < 0)
        least_digits = 1;
    else
        out->flags &= ~FLAG_ZERO;
    long zeros = least_digits - digit_count;
    if (zeros < 0)
        zeros = 0;

    if (out->flags & FLAG_ALTERNATE) {
        if (out->conversion == 'o') {
            zeros += !zeros;
        } else if (digit_count && digit_bits(out->conversion)) {
            add_to_prefix(out, '0');
            add_to_prefix(out, out->conversion);
        }
    }
    __print_field_start(out, zeros + digit_count);
    __print_repeated(out, zeros, '0');
    __print_text(digits, digit_count, out);
}

static void convert_integer(struct printer *out, unsigned bytes)
{
    uint32_t value =
        bytes == sizeof(long) ? va_arg(out->arguments, uint32_t) : va_arg(out->arguments, unsigned);
    int spare_bits = CHAR_BIT * (int)(sizeof value - bytes);

    value <<= spare_bits;
    if (out->conversion == 'd') {
        bool negative = (int32_t)value < 0;
        add_sign(out, negative);
        if (negative)
            value = -value;
    }
    value >>= spare_bits;

    char buffer[CHAR_BIT * sizeof value];
    char *end = buffer + sizeof buffer;
    char *digits = __format_digits(value, end, out->conversion);
    __print_integer(out, digits, (int)(end - digits));
}

/* Prints characters that are char or, with a length modifier, wchar_t. */
static void convert_text(struct printer *out, bool wide)
{
    wchar_t single;
    const char *text = (const char *)&single;
    size_t length = 1;

    if (out->conversion == 'c') {
        single = va_arg(out->arguments, int);
    } else {
        text = va_arg(out->arguments, const char *);
        if (!text) {
            text = "(null)";
            wide = false;
        }
        length = 0;
        for (const char *next = text; length != (size_t)out->precision && next[0] | next[wide];
             next += 1 + wide)
            length++;
    }

    __print_field_start(out, (long)length);
    if (!wide) {
        __print_text(text, length, out);
        return;
    }
    for (; length && !text[1]; length--, text += sizeof(wchar_t))
        __print_text(text, 1, out);
    if (length) {
        __step_set_errno(EILSEQ);
        out->count |= PRINT_FAILED;
    }
}

static unsigned flag_of(char c)
{
    unsigned flag = 1;

    /* The apostrophe asks for grouping, of which the C locale has none. */
    for (const char *known = "0-+ #'"; c <= '0' && *known; known++, flag <<= 1) {
        if (*known == c)
            return flag;
    }
    return 0;
}

/* Reads the flags, the width and the precision. */
static const char *read_layout(struct printer *out, const char *format)
{
    unsigned flags = 0;
    for (unsigned flag; (flag = flag_of(*format)); format++)
        flags |= flag;

    out->precision = -1;
    for (long *field = &out->width;; field = &out->precision, format++) {
        if (*format == '*') {
            format++;
            *field = va_arg(out->arguments, int);
        } else {
            format = read_count(format, field);
        }
        if (*format != '.')
            break;
    }
    if (out->width < 0) {
        out->width = -out->width;
        flags |= FLAG_LEFT;
    }
    out->flags = flags;
    return format;
}

static void convert_elsewhere(struct printer *out, void (*converter)(struct printer *))
{
    if (!converter)
        __fatal("printf: unsupported conversion");
    converter(out);
}

/* Returns false if c is no conversion. */
static bool convert(struct printer *out, char c, unsigned bytes)
{
    if (c == 'p') {
        out->flags |= FLAG_ALTERNATE;
        bytes = sizeof(void *);
        c = 'x';
    } else if (c == 'i') {
        c = 'd';
    }
    out->conversion = c;
    out->prefix_bytes = 0;

    char lower = (char)(c | LOWER_CASE);
    if (c == 'd' || c == 'u' || digit_bits(c)) {
        if (bytes == sizeof(long long))
            convert_elsewhere(out, __printf_llong);
        else
            convert_integer(out, bytes);
    } else if (c == 's' || c == 'c') {
        convert_text(out, bytes > sizeof(int));
    } else if (c == 'n') {
        store_integer(va_arg(out->arguments, void *), bytes, out->count);
    } else if (lower == 'a' || (lower >= 'e' && lower <= 'g')) {
        convert_elsewhere(out, __printf_float);
    } else if (c == '$' || c == 'w') {
        convert_elsewhere(out, NULL);
    } else {
        return false;
    }
    return true;
}

int __print(struct printer *out, const char *format)
{
    const char *literal = format;

    for (out->count = 0;;) {
        while (*format && *format != '%')
            format++;
        __print_text(literal, format - literal, out);
        if (!*format)
            break;

        /* What is not a conversion is printed as it stands. */
        literal = format;
        unsigned bytes;
        format = read_length(read_layout(out, format + 1), &bytes);
        size_t field_end = out->count + out->width;
        if (*format == '%') {
            literal = format++;
        } else if (convert(out, *format, bytes)) {
            __print_repeated(out, (long)(field_end - out->count) << 1 >> 1, ' ');
            literal = ++format;
        }
    }

    if (out->count <= INT_MAX)
        return (int)out->count;
    if (!(out->count & PRINT_FAILED))
        __step_set_errno(EOVERFLOW);
    return -1;
}

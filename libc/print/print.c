/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"
#include "system/set_errno.h"
#include "tuning.h"

#include <limits.h>
#include <machine/fatal.h>
#include <string.h>

/* What a character means after a '%'.  An integer conversion means its base. */
enum {
    NO_CONVERSION,
    CHARACTER = 17,
    STRING,
    COUNT,
    FLOAT,
    UNSUPPORTED,
    STAR,
    POINT,
    LENGTH = 0x20, /* plus the times that it doubles the size of an int */
    DIGIT = 0x30,  /* plus its value */
    FLAG = 0x80,   /* plus the flag */
};

/* clang-format off */
#define AT(c) [(c) - ' ']
static const unsigned char meanings[] = {
    AT('-') = FLAG + FLAG_LEFT, AT('#') = FLAG + FLAG_ALTERNATE,
    AT('+') = FLAG + '+', AT(' ') = FLAG + ' ',
    AT('\'') = FLAG, /* grouping, of which the C locale has none */
    AT('0') = DIGIT, DIGIT + 1, DIGIT + 2, DIGIT + 3, DIGIT + 4,
              DIGIT + 5, DIGIT + 6, DIGIT + 7, DIGIT + 8, DIGIT + 9,
    AT('*') = STAR, AT('.') = POINT,
    AT('h') = LENGTH, AT('l') = LENGTH + 1, AT('z') = LENGTH + 1, AT('t') = LENGTH + 1,
    AT('j') = LENGTH + 2, AT('q') = LENGTH + 2, AT('L') = LENGTH + 2,
    AT('d') = 10, AT('i') = 10, AT('u') = 10, AT('o') = 8,
    AT('x') = 16, AT('X') = 16, AT('p') = 16, AT('b') = 2, AT('B') = 2,
    AT('a') = FLOAT, AT('e') = FLOAT, AT('f') = FLOAT, AT('g') = FLOAT,
    AT('A') = FLOAT, AT('E') = FLOAT, AT('F') = FLOAT, AT('G') = FLOAT,
    AT('c') = CHARACTER, AT('s') = STRING, AT('n') = COUNT,
    AT('$') = UNSUPPORTED, AT('w') = UNSUPPORTED,
};
/* clang-format on */

[[gnu::weak]] void __printf_float(struct printer *out, uint32_t bits);
[[gnu::weak]] void __printf_llong(struct printer *out, uint32_t low_half);

void __print_text(struct printer *out, size_t bytes)
{
    if (FOR_SPEED && !bytes)
        return;
    out->count += bytes;
    out->deliver(out, bytes);
}

void __print_repeated(struct printer *out, int count, char c)
{
    enum { RUN_BYTES = FOR_SPEED ? 8 : 1 };
    char run[RUN_BYTES];

    memset(run, c, RUN_BYTES);
    for (; count > 0; count -= RUN_BYTES)
        print_text(out, run, count < RUN_BYTES ? count : RUN_BYTES);
}

void __print_field_start(struct printer *out, unsigned body_bytes, int zeros)
{
    char *body = out->text;
    unsigned taken = body_bytes + zeros + out->prefix_bytes;
    int padding = taken < (unsigned)out->width ? (int)(out->width - taken) : 0;

    out->width = 0;
    if (out->flags & FLAG_LEFT)
        out->width = padding;
    else if (out->flags & FLAG_ZERO)
        zeros += padding;
    else
        __print_repeated(out, padding, ' ');
    print_text(out, out->prefix, out->prefix_bytes);
    __print_repeated(out, zeros, '0');
    out->text = body;
}

void __print_integer(struct printer *out, const char *end)
{
    int digits = (int)(end - out->text);
    int zeros = out->precision;

    if (zeros < 0)
        zeros = 1;
    else
        out->flags &= ~FLAG_ZERO;
    zeros -= digits;
    if (zeros <= 0)
        zeros = out->flags & FLAG_ALTERNATE && out->base == 8;

    /* Bases 2 and 16 have a prefix. */
    if (out->flags & FLAG_ALTERNATE && digits && !(out->base & 8)) {
        out->prefix[0] = '0';
        out->prefix[1] = out->conversion;
        out->prefix_bytes = 2;
    } else if (FOR_SPEED && !(zeros | out->width)) {
        out->text[-1] = out->prefix[0];
        print_text(out, out->text - out->prefix_bytes, (unsigned)digits + out->prefix_bytes);
        return;
    }
    __print_field_start(out, digits, zeros);
    __print_text(out, (unsigned)digits);
}

static void convert_integer(struct printer *out, uint32_t value)
{
    int spare_bits = CHAR_BIT * (int)(sizeof value - out->bytes);

    value <<= spare_bits;
    if (is_signed(out)) {
        bool negative = (int32_t)value < 0;
        if (negative)
            value = -value;
        set_sign(out, negative);
    }

    char buffer[INTEGER_BUFFER_BYTES(value)];
    out->text = buffer + sizeof buffer;
    __prepend_digits(out, value >> spare_bits);
    __print_integer(out, buffer + sizeof buffer);
}

static bool is_wide(const struct printer *out)
{
    return out->bytes & sizeof(long);
}

/* The characters of a string that its precision lets through. */
static size_t measure(const struct printer *out, const char *text)
{
    if (FOR_SPEED && !is_wide(out))
        return out->precision < 0 ? strlen(text) : strnlen(text, out->precision);

    size_t count = 0;
    for (; count != (size_t)out->precision; count++) {
        char seen = *text++;
        if (is_wide(out))
            seen = (char)(seen | *text++);
        if (!seen)
            break;
    }
    return count;
}

/* Prints characters that are char or, with a length modifier, wchar_t. */
static void convert_text(struct printer *out, uint32_t argument)
{
    const char *text = (const char *)&argument;
    size_t count = 1;

    if (out->conversion == 's') {
        text = (const char *)argument;
        if (!text) {
            text = "(null)";
            out->bytes = sizeof(int);
        }
        count = measure(out, text);
    }

    if (!FOR_SPEED || out->width)
        __print_field_start(out, count > UINT_MAX ? UINT_MAX : (unsigned)count, 0);
    if (FOR_SPEED && !is_wide(out)) {
        print_text(out, text, count);
        return;
    }
    for (; count; count--) {
        print_text(out, text++, 1);
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): "(null)" is never wide. */
        if (is_wide(out) && *text++)
            out->error = EILSEQ;
    }
}

/* Reads from a '%' to the conversion, whose address it returns, and whose meaning it leaves in
   out->base. */
static const char *read_layout(struct printer *out, const char *format)
{
    unsigned number = 0;

    out->prefix_bytes = out->flags = 0;
    out->bytes = sizeof(int);
    out->precision = -1;
    for (;;) {
        unsigned char index = *++format - ' ';
        unsigned char meaning = index < sizeof meanings ? meanings[index] : NO_CONVERSION;

        if (meaning == DIGIT && !number && out->precision) {
            out->flags |= FLAG_ZERO;
        } else if (meaning >= FLAG) {
            out->flags |= meaning;
        } else if (meaning >= DIGIT) {
            uint32_t longer = (uint32_t)number * 10 + (meaning & 15U);
            if (longer > INT_MAX)
                out->error = EOVERFLOW;
            else
                number = (unsigned)longer;
        } else if (meaning >= LENGTH) {
            out->bytes = format[-1] == 'h' ? 1 : out->bytes << (meaning & 3);
        } else if (meaning == STAR) {
            number = va_arg(out->arguments, int);
        } else if (meaning == POINT) {
            out->width = (int)number;
            out->precision = 0;
            number = 0;
        } else {
            if (out->precision)
                out->width = (int)number;
            else
                out->precision = (int)number;
            out->base = meaning;
            return format;
        }
    }
}

static void convert_elsewhere(struct printer *out, uint32_t argument,
                              void (*converter)(struct printer *, uint32_t))
{
    if (!converter)
        __fatal("printf: unsupported format");
    converter(out, argument);
}

static void convert(struct printer *out, char c)
{
    unsigned char meaning = out->base;

    if (out->width < 0) {
        out->width = (int)-(unsigned)out->width;
        out->flags |= FLAG_LEFT;
    }
    if (c == 'p') {
        out->flags |= FLAG_ALTERNATE;
        out->bytes = sizeof(void *);
        c = 'x';
    }
    out->conversion = c;

    /* The arguments lie one after another on the stack, so an int is the low half of this. */
    uint32_t argument = va_arg(out->arguments, uint32_t);
    if (meaning == CHARACTER || (meaning < CHARACTER && out->bytes < sizeof argument))
        out->arguments = (char *)out->arguments - sizeof(int);

    if (meaning < CHARACTER) {
        if (out->bytes > sizeof argument)
            convert_elsewhere(out, argument, __printf_llong);
        else
            convert_integer(out, argument);
    } else if (meaning <= STRING) {
        convert_text(out, argument);
    } else if (meaning == COUNT) {
        store_integer((void *)argument, out->bytes, out->count);
    } else {
        convert_elsewhere(out, argument, meaning == FLOAT ? __printf_float : nullptr);
    }
    if (!FOR_SPEED || out->width)
        __print_repeated(out, out->width, ' ');
}

static int finish(struct printer *out)
{
    if (out->count > INT_MAX)
        out->error = EOVERFLOW;
    if (!out->error)
        return (int)out->count;
    if (out->error != OUTPUT_FAILED)
        __step_set_errno(out->error);
    return -1;
}

int __print(struct printer *out, const char *format)
{
    out->count = 0;
    out->error = 0;
    for (out->text = (char *)format;;) {
        while (*format && *format != '%')
            format++;
        __print_text(out, format - out->text);
        if (!*format)
            return finish(out);

        /* What is not a conversion is printed as it stands. */
        out->text = (char *)format;
        format = read_layout(out, format);
        if (out->base != NO_CONVERSION) {
            convert(out, *format);
            out->text = (char *)format + 1;
        } else if (*format == '%') {
            out->text = (char *)format;
        } else {
            continue;
        }
        format++;
    }
}

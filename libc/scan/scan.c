/* SPDX-License-Identifier: BSD-2-Clause */
#include "scanner.h"
#include "string/character_set.h"
#include "tuning.h"

#include <machine/fatal.h>
#include <stddef.h>

[[gnu::weak]] bool __scanf_float(struct scanner *in, void *target);
[[gnu::weak]] void __scanf_llong(struct scanner *in, unsigned base, bool negative,
                                 uint64_t *target);

struct conversion {
    char letter;
    unsigned char bytes; /* of an integer target */
    size_t width;
    void *target;  /* null if the result is not wanted */
    bool inverted; /* %[ takes what is not in the set */
    struct character_set set;
};

[[noreturn]] static void unsupported(void)
{
    __fatal("scanf: unsupported format");
}

static int skip_space(struct scanner *in)
{
    int c = __scan_peek(in);

    while (is_space(c))
        c = __scan_next(in);
    return c;
}

/* A base of 0 is decided by the prefix. */
static bool scan_integer(struct scanner *in, const struct conversion *conversion, unsigned base)
{
    bool negative = scan_sign(in);
    int c = __scan_peek(in);
    bool matched = c == '0';

    if (matched) {
        c = __scan_next(in);
        unsigned named_base = (c | LOWER_CASE) == 'x' ? 16 : (c | LOWER_CASE) == 'b' ? 2 : 1;
        if (base == named_base || (!base && named_base == 16)) {
            base = named_base;
            matched = false;
            c = __scan_next(in);
        } else if (!base) {
            base = 8;
        }
    } else if (!base) {
        base = 10;
    }
    if (!matched && digit_value(c) >= base)
        return false;

    if (conversion->bytes == sizeof(long long) && conversion->target) {
        if (!__scanf_llong)
            unsupported();
        __scanf_llong(in, base, negative, conversion->target);
        return true;
    }

    uint32_t value = 0;
    for (unsigned digit; (digit = digit_value(c)) < base; c = __scan_next(in))
        value = value * base + digit;
    if (conversion->target)
        store_integer(conversion->target, conversion->bytes, negative ? -value : value);
    return true;
}

static inline bool takes(const struct conversion *conversion, unsigned char c)
{
    if (conversion->letter == '[')
        return has_character(&conversion->set, c) != conversion->inverted;
    return conversion->letter == 'c' || !is_space(c);
}

/* Copies straight from a string, and returns the end of the copy. */
static char *copy_from_text(struct scanner *in, const struct conversion *conversion,
                            char *restrict to)
{
    const unsigned char *next = in->text + in->count;

    for (size_t room = in->limit - in->count; room && *next && takes(conversion, *next); room--)
        *to++ = (char)*next++;
    in->count = next - in->text;
    return to;
}

/* %c, %s and %[ */
static bool scan_characters(struct scanner *in, const struct conversion *conversion)
{
    char letter = conversion->letter;
    bool wide = conversion->bytes > sizeof(int);
    char *to = conversion->target;
    size_t start = in->count;

    if (FOR_SPEED && in->text && to && !wide)
        to = copy_from_text(in, conversion, to);
    for (int c = __scan_peek(in); c != EOF && takes(conversion, c); c = __scan_next(in)) {
        if (to) {
            *to++ = (char)c;
            if (wide)
                *to++ = 0;
        }
    }
    if (letter == 'c')
        return in->count == in->limit;
    if (in->count == start)
        return false;
    if (to)
        to[0] = to[wide] = 0;
    return true;
}

static bool convert(struct scanner *in, struct conversion *conversion)
{
    switch (conversion->letter) {
    case 'd':
    case 'u':
        return scan_integer(in, conversion, 10);
    case 'p':
        conversion->bytes = sizeof(void *);
        [[fallthrough]];
    case 'x':
    case 'X':
        return scan_integer(in, conversion, 16);
    case 'o':
        return scan_integer(in, conversion, 8);
    case 'b':
        return scan_integer(in, conversion, 2);
    case 'i':
        return scan_integer(in, conversion, 0);
    case 'c':
    case 's':
    case '[':
        return scan_characters(in, conversion);
    case '$':
    case 'm':
    case 'w':
        unsupported();
    default:
        break;
    }

    char lower = (char)(conversion->letter | LOWER_CASE);
    if (lower != 'a' && (lower < 'e' || lower > 'g'))
        return false;
    if (!__scanf_float)
        unsupported();
    return __scanf_float(in, conversion->target);
}

static const char *read_length(const char *format, unsigned char *bytes)
{
    for (*bytes = sizeof(int);; format++) {
        char c = *format;
        if (c == 'l' || c == 'z' || c == 't')
            *bytes = *bytes == sizeof(int) ? sizeof(long) : sizeof(long long);
        else if (c == 'h')
            *bytes = format[-1] == 'h' ? sizeof(char) : sizeof(short);
        else if (c == 'j' || c == 'L')
            *bytes = sizeof(long long);
        else
            return format;
    }
}

/* Reads what follows the [, and returns the address of the ] or of the terminator. */
static const char *read_set(const char *format, struct conversion *conversion)
{
    conversion->inverted = *format == '^';
    const unsigned char *first = (const unsigned char *)format + conversion->inverted;
    const unsigned char *next = first;

    conversion->set = (struct character_set){ 0 };
    for (; *next && (*next != ']' || next == first); next++) {
        unsigned c = *next;
        if (next[1] == '-' && next[2] != ']' && next[2] >= c)
            next += 2;
        for (; c <= *next; c++)
            add_character(&conversion->set, c);
    }
    return (const char *)next;
}

/* Reads from the width on.  Returns null if the format ends too soon. */
static const char *read_conversion(const char *format, struct conversion *conversion)
{
    for (conversion->width = 0; is_digit(*format); format++)
        conversion->width = conversion->width * 10 + (unsigned)(*format - '0');
    format = read_length(format, &conversion->bytes);
    conversion->letter = *format;
    if (*format == '[')
        format = read_set(format + 1, conversion);
    return *format ? format + 1 : nullptr;
}

int __scan(struct scanner *in, const char *format, va_list arguments)
{
    int assigned = 0;

    for (char c; (c = *format++);) {
        in->limit = SIZE_MAX;
        if (is_space(c)) {
            skip_space(in);
            continue;
        }
        if (c != '%' || *format == '%') {
            format += c == '%';
            int found = c == '%' ? skip_space(in) : __scan_peek(in);
            if (found != (unsigned char)c)
                return found == EOF && !assigned ? EOF : assigned;
            scan_take(in);
            continue;
        }

        struct conversion conversion;
        bool wanted = *format != '*';
        format = read_conversion(format + !wanted, &conversion);
        if (!format)
            break;
        conversion.target = wanted ? va_arg(arguments, void *) : nullptr;

        c = conversion.letter;
        if (c == 'n') {
            if (wanted)
                store_integer(conversion.target, conversion.bytes, in->count);
            continue;
        }
        if ((c == 'c' || c == '[' ? __scan_peek(in) : skip_space(in)) == EOF)
            return assigned ? assigned : EOF;
        if (conversion.width || c == 'c')
            in->limit = in->count + (conversion.width ? conversion.width : 1);
        if (!convert(in, &conversion))
            break;
        assigned += wanted;
    }
    return assigned;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Usage: make-cases COUNT
   Prints seeded cases with the answers of the host's C library, for against_host.c.  A line is
   a kind, two hexadecimal numbers, a question and an answer, with tabs between. */
#include "../random.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TEXT_BYTES = 512 };

union single {
    uint32_t bits;
    float value;
};

static void print_case(char kind, uint32_t high, uint32_t low, const char *question,
                       const char *answer)
{
    printf("%c\t%" PRIx32 "\t%" PRIx32 "\t%s\t%s\n", kind, high, low, question, answer);
}

static uint64_t any_integer(void)
{
    uint64_t value = (uint64_t)random_bits() << 32;
    value = (value | random_bits()) >> random_below(64);
    return random_below(4)   ? value
           : random_below(2) ? -value
                             : (1ULL << random_below(64)) - random_below(2);
}

/* Short significands give ties, and the extreme exponents the longest expansions. */
static union single any_float(void)
{
    static const uint32_t edges[] = { 0,          1,          0x7fffff,   0x800000,  0x7f7fffff,
                                      0x7f800000, 0x7fc00000, 0x3f000000, 0x497423f8 };
    uint32_t bits = random_bits();

    if (random_below(2))
        bits &= ~0U << random_below(24);
    if (random_below(2))
        bits = (bits & 0x807fffff) | (110 + random_below(45)) << 23;
    if (!random_below(10))
        bits &= 0x80ffffff;
    if (!random_below(10))
        bits = (bits & 0x80000000) | ANY_OF(edges);
    return (union single){ bits };
}

/* Writes '%', flags, a width and a precision, and returns their end. */
static char *any_layout(char *next, unsigned most_precision)
{
    *next++ = '%';
    for (const char *flag = "-+ #0"; *flag; flag++) {
        if (!random_below(4))
            *next++ = *flag;
    }
    if (random_below(2))
        next += sprintf(next, "%u", 1 + random_below(30));
    if (random_below(3))
        next += sprintf(next, ".%u", random_below(random_below(4) ? 10 : most_precision));
    return next;
}

static void print_integer(void)
{
    static const struct {
        const char *length;
        int bits;
    } types[] = { { "hh", 8 }, { "h", 16 }, { "", 16 },   { "l", 32 },
                  { "z", 32 }, { "t", 32 }, { "ll", 64 }, { "j", 64 } };
    char format[32];
    char answer[TEXT_BYTES];
    unsigned type = random_below(COUNT_OF(types));
    int spare_bits = 64 - types[type].bits;
    char conversion = "diuoxXb"[random_below(7)];
    uint64_t value = any_integer();
    uint64_t seen = strchr("di", conversion)
                        ? (uint64_t)((int64_t)(value << spare_bits) >> spare_bits)
                        : value << spare_bits >> spare_bits;

    char *length = any_layout(format, 70);
    sprintf(length, "ll%c|", conversion);
    snprintf(answer, sizeof answer, format, seen);
    sprintf(length, "%s%c|", types[type].length, conversion);
    print_case("qlii"[(spare_bits > 0) + (spare_bits > 32)], value >> 32, value, format, answer);
}

static void print_float(void)
{
    union single number = any_float();
    char format[32];
    char answer[TEXT_BYTES];

    /* A subnormal float is a normal double, which %a shows otherwise. */
    char conversion = "eEfFgGaA"[random_below(fpclassify(number.value) == FP_SUBNORMAL ? 6 : 8)];
    sprintf(any_layout(format, 160), "%c|", conversion);
    snprintf(answer, sizeof answer, format, number.value);

    /* glibc drops the zeros of %#g when rounding carries into the exponent. */
    if (!(strchr(format, '#') && strchr("gG", conversion) && strcasestr(answer, "1.e+")))
        print_case('f', 0, number.bits, format, answer);
}

/* Digits of a float, or of the point halfway to the next, exact or just beside it. */
static void any_real_text(char *text)
{
    static const char *const odd[] = { "",
                                       ".",
                                       "-.e1",
                                       "0x",
                                       "0x.p1",
                                       "1e",
                                       "1e+",
                                       "1.e-x",
                                       "infinit",
                                       "-INFINITY",
                                       "nan(",
                                       "nan(a_1)x",
                                       " +0e99999999999",
                                       "1e-99999999999",
                                       "0x1p99999999999",
                                       "0x1.0000010000000001p0",
                                       "0x.000001p-126",
                                       "00.001e41",
                                       "1.2.3" };
    float low = any_float().value;
    double value = low;

    if (!random_below(20)) {
        strcpy(text, ANY_OF(odd));
        return;
    }
    if (random_below(2))
        value = isinf(low) ? 0x1.ffffffp127 : (value + nextafterf(low, 0)) / 2;
    if (!random_below(4))
        value = nextafter(value, random_below(2) ? INFINITY : -INFINITY);
    int precision = (int)random_below(random_below(2) ? 12 : 200);
    sprintf(text, random_below(5) ? random_below(3) ? "%.*e" : "%.*f" : "%.*a", precision, value);
    char *exponent = strpbrk(text, "ep");
    if (exponent && precision > 120 && random_below(2))
        exponent[-1] = '1';
}

static void parse_float(void)
{
    char text[TEXT_BYTES];
    char answer[32];
    char *end;

    any_real_text(text);
    errno = 0;
    union single number = { .value = strtof(text, &end) };
    if (isnan(number.value))
        number.bits &= 0xffc00000;

    /* Hosts differ on whether rounding up to the least normal number is an underflow. */
    bool range_error = errno == ERANGE && fpclassify(number.value) != FP_NORMAL;
    sprintf(answer, "%" PRIx32 " %td %d", number.bits, end - text, range_error);
    print_case('s', 0, 0, text, answer);
}

static void parse_integer(void)
{
    static const char *const formats[] = { "%llu",   " -%llu",  "+%#llo", "%#llx",
                                           "-%llXg", "0x%llu9", "0xg%llu" };
    static const int bases[] = { 0, 8, 10, 16, 36 };
    char text[64];
    char answer[64];
    char *end;
    int base = ANY_OF(bases);

    sprintf(text, ANY_OF(formats), any_integer() >> (random_below(4) ? 30 : 0));
    errno = 0;
    long long value = strtoll(text, &end, base);
    int range_error = errno == ERANGE;
    long long clamped = value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : value;
    bool fits_unsigned = value <= UINT32_MAX && value >= -(long long)UINT32_MAX;
    sprintf(answer, "%lld %d %lld %d %" PRIu32 " %d %td", value, range_error, clamped,
            clamped != value, fits_unsigned ? (uint32_t)value : UINT32_MAX, !fits_unsigned,
            end - text);
    print_case('p', 0, base, text, answer);
}

static void convert_time(void)
{
    static const char format[] = "%a %b %e %T %Y, day %j, weeks %U %W %V of %G, %I %p %D";
    time_t when = (int32_t)random_bits();
    char answer[TEXT_BYTES];

    strftime(answer, sizeof answer, format, gmtime(&when));
    print_case('t', 0, when, format, answer);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    for (long count = strtol(argv[1], nullptr, 10); count > 0; count--) {
        print_integer();
        print_float();
        parse_float();
        parse_integer();
        if (count % 8 == 0)
            convert_time();
    }
    return fflush(stdout) != 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Read text records from a weather sensor, calibrate them in single precision and keep running
 * statistics. */
#include "corpus.h"
#include <stdbool.h>

enum { RECORDS = 60, FIELDS = 3, WINDOW = 8 };

struct statistics {
    unsigned count;
    float mean, spread, least, most, recent[WINDOW];
};

static char *put_decimal(char *out, uint32_t value, int decimals)
{
    char digits[10];
    int count = 0;
    do
        digits[count++] = (char)('0' + value % 10);
    while ((value /= 10) != 0 || count <= decimals);
    while (count--) {
        *out++ = digits[count];
        if (count == decimals)
            *out++ = '.';
    }
    return out;
}

static void invent_record(char *out)
{
    for (int field = 0; field < FIELDS; field++) {
        uint16_t noise = next_random();
        if (field == 0 && noise & 1)
            *out++ = '-';
        out = put_decimal(out, (uint32_t)field * 40000 + noise / 8, 1 + field);
        *out++ = ',';
    }
}

static float parse_field(const char **cursor)
{
    bool negative = false, in_fraction = false;
    float value = 0, scale = 1;
    for (char c; (c = *(*cursor)++) != ',';) {
        if (c == '-') {
            negative = true;
        } else if (c == '.') {
            in_fraction = true;
        } else {
            value = value * 10 + (float)(c - '0');
            if (in_fraction)
                scale *= 10;
        }
    }
    return (negative ? -value : value) / scale;
}

static float calibrate(float raw, const float coefficients[4])
{
    float value = 0;
    for (int i = 3; i >= 0; i--)
        value = value * raw + coefficients[i];
    return value;
}

static void record(struct statistics *s, float value)
{
    if (s->count == 0 || value < s->least)
        s->least = value;
    if (s->count == 0 || value > s->most)
        s->most = value;
    s->recent[s->count++ % WINDOW] = value;
    float change = value - s->mean;
    s->mean += change / (float)s->count;
    s->spread += change * (value - s->mean);
}

/* The least-squares slope of the last WINDOW values. */
static float trend(const struct statistics *s)
{
    float sum = 0;
    for (unsigned i = 0; i < WINDOW; i++)
        sum += ((float)i - 3.5F) * s->recent[(s->count + i) % WINDOW];
    return sum / 42;
}

static void digest_float(float value)
{
    digest32((uint32_t)(int32_t)(value * 64));
}

int main(void)
{
    static const float coefficients[FIELDS][4] = { { -0.4F, 0.051F, 2.1e-6F, -3e-9F },
                                                   { 12.5F, 0.19F, -4.4e-5F, 1.2e-8F },
                                                   { 880, 1.31F, 7e-4F, -2e-6F } };
    static struct statistics statistics[FIELDS];
    for (int i = 0; i < RECORDS; i++) {
        char text[40];
        const char *cursor = text;
        invent_record(text);
        for (int field = 0; field < FIELDS; field++) {
            record(&statistics[field], calibrate(parse_field(&cursor), coefficients[field]));
            digest_float(trend(&statistics[field]));
        }
    }
    for (const struct statistics *s = statistics; s < statistics + FIELDS; s++)
        digest_float(s->spread / (float)s->count + s->most - s->least);
    return verdict(0x39bac82f);
}

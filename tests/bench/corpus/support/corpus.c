/* SPDX-License-Identifier: BSD-2-Clause */
#include "corpus.h"

#ifndef __CR16__
#include <stdio.h>
#endif

static uint16_t random_state = 0xace1;
static uint16_t sum, sum_of_sums;

uint16_t next_random(void)
{
    uint16_t x = random_state;
    x ^= (uint16_t)(x << 7);
    x ^= x >> 9;
    x ^= (uint16_t)(x << 8);
    return random_state = x;
}

void fill_random(uint8_t *bytes, uint16_t count)
{
    while (count--)
        *bytes++ = (uint8_t)next_random();
}

void fill_text(uint8_t *text, uint16_t count)
{
    static const char words[16][8] = { "the ",  "base ",   "handset", "call ", "is ",    "on ",
                                       "slot ", "carrier", "locked ", "to ",   "idle\n", "and ",
                                       "page ", "signal ", "low, ",   "of " };
    const char *word = "";
    while (count--) {
        if (!*word)
            word = words[next_random() & 15];
        *text++ = (uint8_t)*word++;
    }
}

void fill_speech(int16_t *samples, uint16_t count)
{
    static int16_t position, velocity;
    static uint16_t until_pulse;
    while (count--) {
        if (until_pulse-- == 0) {
            until_pulse = 50 + (next_random() & 7);
            velocity = (int16_t)(velocity + 2500);
        }
        velocity = (int16_t)(velocity - (position >> 2) - (velocity >> 4));
        position = (int16_t)(position + velocity);
        *samples++ = (int16_t)(position + (int16_t)(next_random() & 255) - 128);
    }
}

void digest16(uint16_t value)
{
    sum += value;
    sum_of_sums += sum;
}

void digest32(uint32_t value)
{
    digest16((uint16_t)value);
    digest16((uint16_t)(value >> 16));
}

void digest_bytes(const uint8_t *bytes, uint16_t count)
{
    while (count--)
        digest16(*bytes++);
}

void digest_samples(const int16_t *samples, uint16_t count)
{
    while (count--)
        digest16((uint16_t)*samples++);
}

int verdict(uint32_t expected)
{
    uint32_t digest = (uint32_t)sum_of_sums << 16 | sum;
#ifndef __CR16__
    if (digest != expected)
        fprintf(stderr, "the digest is 0x%08lx\n", (unsigned long)digest);
#endif
    return digest != expected;
}

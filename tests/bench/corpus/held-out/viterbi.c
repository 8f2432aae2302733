/* SPDX-License-Identifier: BSD-2-Clause */
/* A rate 1/2 convolutional code with block interleaving, and its soft-decision Viterbi decoder. */
#include "corpus.h"

enum { STATES = 16, TAIL_BITS = 4, BITS = 128, SYMBOLS = 2 * BITS, COLUMNS = 16, BLOCKS = 4 };

static uint8_t parity(uint8_t bits)
{
    bits ^= bits >> 4;
    bits ^= bits >> 2;
    return (bits ^ bits >> 1) & 1;
}

static uint8_t outputs[2 * STATES];

static unsigned interleaved(unsigned i)
{
    return i % COLUMNS * (SYMBOLS / COLUMNS) + i / COLUMNS;
}

static int8_t through_channel(int bit)
{
    return (int8_t)((bit ? 24 : -24) + (int)(next_random() % 61) - 30);
}

static void encode(const uint8_t *message, int8_t *symbols)
{
    unsigned history = 0;
    for (unsigned i = 0; i < BITS; i++) {
        history = (history << 1 | (message[i / 8] >> (7 - i % 8) & 1)) % (2 * STATES);
        symbols[interleaved(2 * i)] = through_channel(outputs[history] & 1);
        symbols[interleaved(2 * i + 1)] = through_channel(outputs[history] & 2);
    }
}

static void decode(const int8_t *symbols, uint8_t *message)
{
    static uint16_t choices[BITS];
    int16_t scores[2][STATES];
    for (int s = 0; s < STATES; s++)
        scores[0][s] = s ? -1000 : 0;

    for (unsigned i = 0; i < BITS; i++) {
        const int16_t *before = scores[i & 1];
        int16_t *after = scores[~i & 1];
        int8_t a = symbols[interleaved(2 * i)], b = symbols[interleaved(2 * i + 1)];
        const int gain[4] = { -a - b, a - b, b - a, a + b };
        uint16_t chosen = 0;
        for (int s = 0; s < STATES; s++) {
            int low = before[s / 2] + gain[outputs[s]];
            int high = before[s / 2 + STATES / 2] + gain[outputs[s + STATES]];
            if (high > low)
                chosen |= (uint16_t)(1U << s);
            after[s] = (int16_t)(high > low ? high : low);
        }
        choices[i] = chosen;
    }

    unsigned state = 0;
    for (int i = BITS - 1; i >= 0; i--) {
        message[i / 8] = (uint8_t)(message[i / 8] >> 1 | (state & 1) << 7);
        state = state / 2 + (choices[i] >> state & 1) * (STATES / 2);
    }
}

int main(void)
{
    for (unsigned history = 0; history < 2 * STATES; history++)
        outputs[history] = (uint8_t)(parity(history & 0x19) | parity(history & 0x1b) << 1);
    for (int block = 0; block < BLOCKS; block++) {
        static uint8_t sent[BITS / 8], decoded[BITS / 8];
        static int8_t symbols[SYMBOLS];
        fill_random(sent, sizeof sent);
        sent[sizeof sent - 1] &= (uint8_t)(0xff << TAIL_BITS);
        encode(sent, symbols);
        decode(symbols, decoded);
        for (unsigned i = 0; i < sizeof sent; i++)
            if (sent[i] != decoded[i])
                return 2;
        digest_bytes(decoded, sizeof decoded);
    }
    return verdict(0xd5be1e6b);
}

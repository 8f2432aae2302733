/* SPDX-License-Identifier: BSD-2-Clause */
/* A telephone audio path in fixed point: FIR, biquad cascade, LMS echo canceller and gain control.
 */
#include "corpus.h"

enum { BLOCK = 80, BLOCKS = 6, FIR_TAPS = 24, ECHO_TAPS = 32, ECHO_DELAY = 5 };

struct biquad {
    int16_t b0, b1, b2, a1, a2; /* Q14 */
    int16_t x1, x2, y1, y2;
};

static const int16_t low_pass[FIR_TAPS] = { -52,  -71,  40,   238,  180,  -360, -868, -310,
                                            1490, 3720, 5560, 6500, 6500, 5560, 3720, 1490,
                                            -310, -868, -360, 180,  238,  40,   -71,  -52 };
static struct biquad sections[] = {
    { 15500, -31000, 15500, -30950, 14660, 0, 0, 0, 0 },
    { 4800, 9600, 4800, 0, 2810, 0, 0, 0, 0 },
    { 17000, -21000, 11000, -21000, 11600, 0, 0, 0, 0 },
};

static int16_t saturate(int32_t value)
{
    if (value > INT16_MAX)
        return INT16_MAX;
    return (int16_t)(value < INT16_MIN ? INT16_MIN : value);
}

/* IN holds FIR_TAPS - 1 earlier samples before the block. */
static void fir(const int16_t *in, int16_t *out, int count)
{
    for (int n = 0; n < count; n++) {
        int32_t sum = 1L << 14;
        for (int k = 0; k < FIR_TAPS; k++)
            sum += (int32_t)low_pass[k] * in[n + k];
        out[n] = saturate(sum >> 15);
    }
}

static void run_biquad(struct biquad *f, int16_t *samples, int count)
{
    for (int n = 0; n < count; n++) {
        int16_t x = samples[n];
        int32_t sum = (int32_t)f->b0 * x + (int32_t)f->b1 * f->x1 + (int32_t)f->b2 * f->x2 -
                      (int32_t)f->a1 * f->y1 - (int32_t)f->a2 * f->y2;
        f->x2 = f->x1;
        f->x1 = x;
        f->y2 = f->y1;
        samples[n] = f->y1 = saturate(sum >> 14);
    }
}

static int16_t cancel_echo(int16_t far, int16_t near)
{
    static int16_t history[ECHO_TAPS], weights[ECHO_TAPS];
    static unsigned newest;
    newest = (newest - 1) % ECHO_TAPS;
    history[newest] = far;

    int32_t estimate = 0;
    for (unsigned k = 0; k < ECHO_TAPS; k++)
        estimate += (int32_t)weights[k] * history[(newest + k) % ECHO_TAPS];
    int16_t error = saturate(near - (estimate >> 15));
    for (unsigned k = 0; k < ECHO_TAPS; k++)
        weights[k] =
            (int16_t)(weights[k] + ((int32_t)error * history[(newest + k) % ECHO_TAPS] >> 17));
    return error;
}

static void control_gain(int16_t *samples, int count)
{
    uint32_t level = 0;
    for (int n = 0; n < count; n++)
        level += (uint16_t)(samples[n] < 0 ? -samples[n] : samples[n]);
    int16_t gain = saturate((int32_t)(2000UL * 256 / (level / (unsigned)count + 1))); /* Q8 */
    for (int n = 0; n < count; n++)
        samples[n] = saturate((int32_t)samples[n] * gain >> 8);
}

int main(void)
{
    static int16_t input[FIR_TAPS - 1 + BLOCK], block[BLOCK];
    for (int i = 0; i < BLOCKS; i++) {
        for (int k = 0; k < FIR_TAPS - 1; k++)
            input[k] = input[BLOCK + k];
        fill_speech(input + FIR_TAPS - 1, BLOCK);
        fir(input, block, BLOCK);
        for (unsigned s = 0; s < COUNT(sections); s++)
            run_biquad(&sections[s], block, BLOCK);
        for (int n = 0; n < BLOCK; n++)
            block[n] = cancel_echo(input[n + ECHO_DELAY], (int16_t)(block[n] / 8 + input[n] / 2));
        control_gain(block, BLOCK);
        digest_samples(block, BLOCK);
    }
    return verdict(0x0b37572d);
}

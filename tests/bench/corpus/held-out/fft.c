/* SPDX-License-Identifier: BSD-2-Clause */
/* A mixed-radix FFT in Q15, forward and back.
 * Build: -I@kissfft -DFIXED_POINT=16
 */
#include "corpus.h"
#include <kiss_fft.h>

/* The library makes its twiddle factors in double, which is wider for the peer.  Give both
   toolchains the same work: a parabola for a sine, on the phase in single precision. */
static float rough_sine(float phase)
{
    float turns = phase / 6.2831853F;
    turns -= (float)(int)(turns + (turns < 0 ? -0.5F : 0.5F));
    return turns * (8 - 16 * (turns < 0 ? -turns : turns));
}

static int16_t to_q15(float value)
{
    return (int16_t)(value * 32767);
}

#include <_kiss_fft_guts.h>
#undef kf_cexp
#define kf_cexp(x, phase)                                                                          \
    ((x)->r = to_q15(rough_sine((phase) + 1.5707963F)), (x)->i = to_q15(rough_sine(phase)))
#define double float
#define sqrt(n) (n)
#define floor(n) (n)
#include <kiss_fft.c> /* NOLINT(bugprone-suspicious-include) */
#undef double

enum { POINTS = 120, BLOCKS = 8 };

int main(void)
{
    static kiss_fft_cpx signal[POINTS], spectrum[POINTS];
    static int16_t samples[POINTS];
    static void *memory[2][256];
    size_t room[2] = { sizeof memory[0], sizeof memory[1] };
    kiss_fft_cfg forward = kiss_fft_alloc(POINTS, 0, memory[0], &room[0]);
    kiss_fft_cfg inverse = kiss_fft_alloc(POINTS, 1, memory[1], &room[1]);
    if (!forward || !inverse)
        return 2;
    for (int block = 0; block < BLOCKS; block++) {
        fill_speech(samples, POINTS);
        for (int i = 0; i < POINTS; i++)
            signal[i] = (kiss_fft_cpx){ samples[i], 0 };
        kiss_fft(forward, signal, spectrum);
        kiss_fft(inverse, spectrum, signal);
        for (int i = 0; i < POINTS; i++)
            digest16((uint16_t)(spectrum[i].r + spectrum[i].i + signal[i].r));
    }
    return verdict(0xa9c80cd0);
}

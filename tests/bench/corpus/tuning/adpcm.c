/* SPDX-License-Identifier: BSD-2-Clause */
/* IMA ADPCM speech: encode and decode.
 * Build: -I@spandsp/src -DHAVE_STDBOOL_H -includespandsp-config.h @spandsp/src/ima_adpcm.c
 */
#include "corpus.h"
#include <spandsp/telephony.h>

#include <spandsp/ima_adpcm.h>
#include <spandsp/private/ima_adpcm.h>

enum { FRAMES = 16, FRAME_SAMPLES = 160 };

int main(void)
{
    static ima_adpcm_state_t encoder, decoder;
    ima_adpcm_init(&encoder, IMA_ADPCM_DVI4, FRAME_SAMPLES);
    ima_adpcm_init(&decoder, IMA_ADPCM_DVI4, FRAME_SAMPLES);
    for (int i = 0; i < FRAMES; i++) {
        static int16_t samples[FRAME_SAMPLES];
        static uint8_t codes[FRAME_SAMPLES / 2];
        fill_speech(samples, FRAME_SAMPLES);
        int bytes = ima_adpcm_encode(&encoder, codes, samples, FRAME_SAMPLES);
        digest_bytes(codes, (uint16_t)bytes);
        digest_samples(samples, (uint16_t)ima_adpcm_decode(&decoder, samples, codes, bytes));
    }
    return verdict(0xba2d0ba6);
}

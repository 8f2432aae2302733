/* SPDX-License-Identifier: BSD-2-Clause */
/* GSM 06.10 full-rate speech: encode and decode.
 * Build: -I@gsm/inc -DSASR -DNeedFunctionPrototypes=1
 * Build: @gsm/src/add.c @gsm/src/code.c @gsm/src/decode.c
 * Build: @gsm/src/gsm_create.c @gsm/src/gsm_decode.c @gsm/src/gsm_encode.c
 * Build: @gsm/src/long_term.c @gsm/src/lpc.c @gsm/src/preprocess.c
 * Build: @gsm/src/rpe.c @gsm/src/short_term.c @gsm/src/table.c
 */
#include "corpus.h"
#include <gsm.h>

enum { FRAMES = 3, FRAME_SAMPLES = 160 };

int main(void)
{
    gsm encoder = gsm_create(), decoder = gsm_create();
    if (!encoder || !decoder)
        return 2;
    for (int i = 0; i < FRAMES; i++) {
        static gsm_signal samples[FRAME_SAMPLES];
        gsm_frame frame;
        fill_speech(samples, FRAME_SAMPLES);
        gsm_encode(encoder, samples, frame);
        digest_bytes(frame, sizeof frame);
        if (gsm_decode(decoder, frame, samples) != 0)
            return 3;
        digest_samples(samples, FRAME_SAMPLES);
    }
    return verdict(0x233fec25);
}

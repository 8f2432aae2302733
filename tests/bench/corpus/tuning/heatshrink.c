/* SPDX-License-Identifier: BSD-2-Clause */
/* LZSS compression and expansion, both written as state machines.
 * Build: -I@heatshrink -DHEATSHRINK_DYNAMIC_ALLOC=0
 * Build: @heatshrink/heatshrink_encoder.c @heatshrink/heatshrink_decoder.c
 */
#include "corpus.h"
#include <heatshrink_decoder.h>
#include <heatshrink_encoder.h>
#include <string.h>

enum { TEXT_BYTES = 2000, ROOM_BYTES = TEXT_BYTES + 16 };

static uint8_t text[TEXT_BYTES], packed[ROOM_BYTES], unpacked[ROOM_BYTES];

static size_t compress(void)
{
    static heatshrink_encoder encoder;
    size_t taken = 0, made = 0, count;
    heatshrink_encoder_reset(&encoder);
    while (taken < TEXT_BYTES || heatshrink_encoder_finish(&encoder) == HSER_FINISH_MORE) {
        if (taken < TEXT_BYTES) {
            heatshrink_encoder_sink(&encoder, text + taken, TEXT_BYTES - taken, &count);
            taken += count;
        }
        heatshrink_encoder_poll(&encoder, packed + made, ROOM_BYTES - made, &count);
        made += count;
    }
    return made;
}

static size_t expand(size_t packed_bytes)
{
    static heatshrink_decoder decoder;
    size_t taken = 0, made = 0, count;
    heatshrink_decoder_reset(&decoder);
    while (taken < packed_bytes) {
        heatshrink_decoder_sink(&decoder, packed + taken, packed_bytes - taken, &count);
        taken += count;
        heatshrink_decoder_poll(&decoder, unpacked + made, ROOM_BYTES - made, &count);
        made += count;
    }
    return made;
}

int main(void)
{
    fill_text(text, TEXT_BYTES);
    size_t packed_bytes = compress();
    digest_bytes(packed, (uint16_t)packed_bytes);
    if (expand(packed_bytes) != TEXT_BYTES || memcmp(text, unpacked, TEXT_BYTES) != 0)
        return 2;
    return verdict(0x271c1405);
}

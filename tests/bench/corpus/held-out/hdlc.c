/* SPDX-License-Identifier: BSD-2-Clause */
/* HDLC framing, a bit at a time, with CRC-16 and CRC-32.
 * Build: -I@spandsp/src -DHAVE_STDBOOL_H -includespandsp-config.h
 * Build: @spandsp/src/hdlc.c @spandsp/src/crc.c
 */
#include "corpus.h"
#include <spandsp/telephony.h>

#include <spandsp/async.h>
#include <spandsp/hdlc.h>
#include <spandsp/private/hdlc.h>

enum { FRAMES = 6, FRAME_BYTES = 100 };

static int good_frames;

static void take_frame(void *context, const uint8_t *bytes, int count, int sound)
{
    (void)context;
    if (count > 0 && sound) {
        digest_bytes(bytes, (uint16_t)count);
        good_frames++;
    }
}

int main(void)
{
    static hdlc_tx_state_t sender;
    static hdlc_rx_state_t receiver;
    for (int crc32 = 0; crc32 <= 1; crc32++) {
        hdlc_tx_init(&sender, crc32, 2, false, NULL, NULL);
        hdlc_rx_init(&receiver, crc32, true, 2, take_frame, NULL);
        hdlc_tx_flags(&sender, 4);
        for (int i = 0; i < FRAMES; i++) {
            static uint8_t frame[FRAME_BYTES];
            fill_random(frame, FRAME_BYTES);
            if (hdlc_tx_frame(&sender, frame, FRAME_BYTES) != 0)
                return 2;
            for (int bit = 0; bit < 10 * FRAME_BYTES; bit++)
                hdlc_rx_put_bit(&receiver, hdlc_tx_get_bit(&sender));
        }
    }
    return good_frames != 2 * FRAMES ? 3 : verdict(0x7bcd50e4);
}

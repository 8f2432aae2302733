/* SPDX-License-Identifier: BSD-2-Clause */
/* LZ4 block compression and expansion.
 * Build: -I@lz4/lib -DLZ4_MEMORY_USAGE=10 -DLZ4_DISTANCE_MAX=4096 -DLZ4_FORCE_SW_BITCOUNT
 * Build: @lz4/lib/lz4.c
 */
#include "corpus.h"
#include <lz4.h>
#include <string.h>

enum { TEXT_BYTES = 3000, BLOCKS = 3 };

int main(void)
{
    static char text[TEXT_BYTES], packed[TEXT_BYTES + 64], unpacked[TEXT_BYTES];
    static LZ4_stream_t state;
    fill_text((uint8_t *)text, TEXT_BYTES);
    for (int i = 0; i < BLOCKS; i++) {
        int bytes = TEXT_BYTES - 100 * i;
        int packed_bytes =
            LZ4_compress_fast_extState(&state, text, packed, bytes, sizeof packed, 1 + i);
        /* The packed form depends on the width of a pointer, so only the round trip is checked. */
        if (packed_bytes <= 0 || packed_bytes >= bytes ||
            LZ4_decompress_safe(packed, unpacked, packed_bytes, TEXT_BYTES) != bytes)
            return 2;
        if (memcmp(text, unpacked, (size_t)bytes) != 0)
            return 3;
    }
    return 0;
}

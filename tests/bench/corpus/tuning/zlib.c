/* SPDX-License-Identifier: BSD-2-Clause */
/* Deflate and inflate with a 1 KB window.
 * Build: -I@zlib -DZ_SOLO -DNO_GZIP
 * Build: @zlib/adler32.c @zlib/deflate.c @zlib/inffast.c @zlib/inflate.c
 * Build: @zlib/inftrees.c @zlib/trees.c @zlib/zutil.c
 */
#include "corpus.h"
#include <string.h>
#include <zlib.h>

enum { TEXT_BYTES = 2000, WINDOW_BITS = 10, MEMORY_LEVEL = 2 };

static uint8_t text[TEXT_BYTES], packed[TEXT_BYTES], unpacked[TEXT_BYTES];
static void *arena[8000];
static size_t arena_used;

static void *allocate(void *opaque, uInt items, uInt item_bytes)
{
    (void)opaque;
    void *block = &arena[arena_used];
    arena_used += (size_t)items * item_bytes / sizeof arena[0] + 1;
    return arena_used <= COUNT(arena) ? block : NULL;
}

static void release(void *opaque, void *block)
{
    (void)opaque;
    (void)block;
}

int main(void)
{
    static z_stream out = { .next_in = text,
                            .avail_in = TEXT_BYTES,
                            .next_out = packed,
                            .avail_out = TEXT_BYTES,
                            .zalloc = allocate,
                            .zfree = release };
    static z_stream in = { .next_in = packed,
                           .next_out = unpacked,
                           .avail_out = TEXT_BYTES,
                           .zalloc = allocate,
                           .zfree = release };

    fill_text(text, TEXT_BYTES);
    if (deflateInit2(&out, 6, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK ||
        deflate(&out, Z_FINISH) != Z_STREAM_END)
        return 2;
    digest_bytes(packed, (uint16_t)out.total_out);
    in.avail_in = (uInt)out.total_out;
    if (inflateInit2(&in, WINDOW_BITS) != Z_OK || inflate(&in, Z_FINISH) != Z_STREAM_END)
        return 3;
    return memcmp(text, unpacked, TEXT_BYTES) != 0 ? 4 : verdict(0x72bf087d);
}

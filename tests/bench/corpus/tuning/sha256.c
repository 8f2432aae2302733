/* SPDX-License-Identifier: BSD-2-Clause */
/* SHA-256 of a message that arrives in pieces.
 * Build: -I@bearssl/inc -I@bearssl/src
 * Build: @bearssl/src/hash/sha2small.c @bearssl/src/codec/dec32be.c @bearssl/src/codec/enc32be.c
 */
#include "corpus.h"
#include <bearssl_hash.h>

int main(void)
{
    static uint8_t piece[100];
    br_sha256_context context;
    fill_random(piece, sizeof piece);
    br_sha256_init(&context);
    for (int i = 0; i < 40; i++)
        br_sha256_update(&context, piece, sizeof piece - (size_t)i);
    br_sha256_out(&context, piece);
    digest_bytes(piece, br_sha256_SIZE);
    return verdict(0x05870f33);
}

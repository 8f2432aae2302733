/* SPDX-License-Identifier: BSD-2-Clause */
/* AES-128 in CBC mode, byte-oriented: encrypt and decrypt.
 * Build: -I@bearssl/inc -I@bearssl/src @bearssl/src/symcipher/aes_common.c
 * Build: @bearssl/src/symcipher/aes_small_enc.c @bearssl/src/symcipher/aes_small_cbcenc.c
 * Build: @bearssl/src/symcipher/aes_small_dec.c @bearssl/src/symcipher/aes_small_cbcdec.c
 */
#include "corpus.h"
#include <bearssl_block.h>

int main(void)
{
    static uint8_t key[16], encrypt_chain[16], decrypt_chain[16], message[512];
    static br_aes_small_cbcenc_keys encrypt;
    static br_aes_small_cbcdec_keys decrypt;
    fill_random(key, sizeof key);
    fill_text(message, sizeof message);
    br_aes_small_cbcenc_init(&encrypt, key, sizeof key);
    br_aes_small_cbcenc_run(&encrypt, encrypt_chain, message, sizeof message);
    digest_bytes(message, sizeof message);
    br_aes_small_cbcdec_init(&decrypt, key, sizeof key);
    br_aes_small_cbcdec_run(&decrypt, decrypt_chain, message, sizeof message);
    digest_bytes(message, sizeof message);
    return verdict(0x6233ad52);
}

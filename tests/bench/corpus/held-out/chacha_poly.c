/* SPDX-License-Identifier: BSD-2-Clause */
/* ChaCha20 with Poly1305 authentication.
 * Build: -I@bearssl/inc -I@bearssl/src
 * Build: @bearssl/src/symcipher/chacha20_ct.c @bearssl/src/symcipher/poly1305_ctmul.c
 */
#include "corpus.h"
#include <bearssl_block.h>

int main(void)
{
    static uint8_t key[32], nonce[12], header[13], tag[16], message[500];
    fill_random(key, sizeof key);
    fill_random(header, sizeof header);
    fill_text(message, sizeof message);
    for (int packet = 0; packet < 4; packet++) {
        nonce[0] = (uint8_t)packet;
        br_poly1305_ctmul_run(key, nonce, message, sizeof message, header, sizeof header, tag,
                              br_chacha20_ct_run, 1);
        digest_bytes(tag, sizeof tag);
    }
    return verdict(0x99451aac);
}

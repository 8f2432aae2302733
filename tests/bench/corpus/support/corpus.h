/* SPDX-License-Identifier: BSD-2-Clause */
/* What every corpus program shares: repeatable inputs, and a digest of its outputs.  All of it is
   cheap, so that the program under test dominates.  Expected digests come from the host. */
#ifndef CORPUS_H
#define CORPUS_H

#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

uint16_t next_random(void);
void fill_random(uint8_t *bytes, uint16_t count);
/* Words of a small vocabulary, which compress about as prose does. */
void fill_text(uint8_t *text, uint16_t count);
/* A pulse train through a resonator, with noise; below 2^14 in magnitude. */
void fill_speech(int16_t *samples, uint16_t count);

void digest16(uint16_t value);
void digest32(uint32_t value);
void digest_bytes(const uint8_t *bytes, uint16_t count);
void digest_samples(const int16_t *samples, uint16_t count);
/* The exit status: 0 if the digest so far is EXPECTED. */
int verdict(uint32_t expected);

#endif

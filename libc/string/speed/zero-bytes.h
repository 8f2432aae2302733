/* SPDX-License-Identifier: BSD-2-Clause */
/* A quick test of four bytes for a zero.  Subtracting 1 from each sets the top bit of a zero byte.
   It also sets that of a byte above 0x80, so a hit must be checked. */
#ifndef STRING_SPEED_ZERO_BYTES_H
#define STRING_SPEED_ZERO_BYTES_H

#define MINUS_ONES 0xfefefeff
#define TOP_BITS 0x8080

/* Leaves r0 nonzero if (r1,r0) may hold a zero byte.  The operands hold the constants above. */
/* clang-format off */
#define TEST_FOR_ZERO(ones_high, ones_low, top_bits) \
    addd (ones_high,ones_low), (r1,r0); orw r1, r0; andw top_bits, r0
/* clang-format on */

#endif

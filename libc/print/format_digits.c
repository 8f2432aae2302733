/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"

char *__format_digits(uint32_t value, char *end, char conversion)
{
    int bits = digit_bits(conversion);

    if (bits) {
        char first_letter = (char)('A' | (conversion & LOWER_CASE));
        for (unsigned mask = (1U << bits) - 1; value; value >>= bits) {
            unsigned digit = value & mask;
            *--end = (char)(digit < 10 ? '0' + digit : first_letter - 10 + digit);
        }
        return end;
    }

    /* Long division by 10, a word at a time.  A remainder r of the high word is worth
       65536 r = 10 * 6553 r + 6 r. */
    uint16_t high = value >> 16;
    uint16_t low = (uint16_t)value;
    while (high | low) {
        uint16_t digit = low % 10;
        low /= 10;
        if (high) {
            uint16_t carry = high % 10;
            high /= 10;
            low += carry * 6553U;
            for (digit += carry * 6; digit >= 10; digit -= 10)
                low++;
        }
        *--end = (char)('0' + digit);
    }
    return end;
}

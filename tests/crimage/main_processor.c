/* SPDX-License-Identifier: BSD-2-Clause */
/* Stands for the program that loads the CR16: prints what crimage gave it. */
#include <inttypes.h>
#include <stdio.h>

extern const uint8_t dect[];
extern const uint32_t dect_size, dect_address, dect_entry, dect_at_crc, dect_at_blank;

int main(void)
{
    printf("%" PRIu32 " %" PRIx32 " %" PRIx32 " %" PRIx32 " %" PRIx32 " %.9s\n", dect_size,
           dect_address, dect_entry, dect_at_crc, dect_at_blank, (const char *)dect);
    return 0;
}

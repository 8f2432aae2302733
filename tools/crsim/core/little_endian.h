/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRSIM_LITTLE_ENDIAN_H
#define CRSIM_LITTLE_ENDIAN_H

#include <endian.h>
#include <stdint.h>
#include <string.h>

/* `size` is at most 4. */
static inline uint32_t load_little(const uint8_t *bytes, size_t size)
{
    uint32_t value = 0;
    memcpy(&value, bytes, size);
    return le32toh(value);
}

static inline void store_little(uint8_t *bytes, size_t size, uint32_t value)
{
    value = htole32(value);
    memcpy(bytes, &value, size);
}

#endif

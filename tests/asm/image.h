/* SPDX-License-Identifier: BSD-2-Clause */
/* A raw image of what bare.ld linked. */
#ifndef ASM_IMAGE_H
#define ASM_IMAGE_H

#include "decode.h"

enum { IMAGE_BASE = 0x1000 };

struct image {
    uint8_t *bytes;
    size_t size;
};

struct image image_read(const char *path);
/* The little-endian number of `size` bytes at an address; zeros lie beyond the image. */
uint32_t image_number(const struct image *image, uint32_t address, unsigned size);
struct instruction image_decode(const struct image *image, uint32_t address);

#endif

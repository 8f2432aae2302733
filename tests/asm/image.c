/* SPDX-License-Identifier: BSD-2-Clause */
#include "image.h"

#include "../common/read_file.h"

#include <err.h>

struct image image_read(const char *path)
{
    struct image image = {};
    struct error error;

    image.bytes = read_file(path, CODE_SPACE_BYTES, &image.size, &error);
    if (!image.bytes)
        errx(1, "%s", error.text);
    return image;
}

uint32_t image_number(const struct image *image, uint32_t address, unsigned size)
{
    uint32_t number = 0;

    for (unsigned i = 0; i < size && address - IMAGE_BASE + i < image->size; i++)
        number |= (uint32_t)image->bytes[address - IMAGE_BASE + i] << 8 * i;
    return number;
}

struct instruction image_decode(const struct image *image, uint32_t address)
{
    uint16_t words[INSTRUCTION_MAX_WORDS];

    for (unsigned i = 0; i < INSTRUCTION_MAX_WORDS; i++)
        words[i] = (uint16_t)image_number(image, address + 2 * i, 2);
    return decode(words, address);
}

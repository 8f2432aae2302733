/* SPDX-License-Identifier: BSD-2-Clause */
/* The bytes of one output file: chosen from a program, filled and padded. */
#ifndef CRIMAGE_IMAGE_H
#define CRIMAGE_IMAGE_H

#include "options.h"

struct image {
    const struct region *region; /* with --split */
    struct segment *pieces;      /* sorted; only one unless the format keeps gaps */
    size_t piece_count;
};

struct images {
    struct image at[BOARD_MAX_REGIONS];
    size_t count;
};

bool make_images(struct images *images, const struct firmware *firmware,
                 const struct options *options, struct error *error);
/* Compute the checksum or the CRC, and store it in the image that holds its symbol. */
bool patch_check(struct images *images, const struct firmware *firmware,
                 const struct options *options, struct error *error);
void free_images(struct images *images);

static inline uint64_t segment_end(const struct segment *segment)
{
    return (uint64_t)segment->address + segment->size;
}

#endif

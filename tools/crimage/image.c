/* SPDX-License-Identifier: BSD-2-Clause */
#include "image.h"

#include "allocate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t region_end(const struct region *region)
{
    return (uint64_t)region->origin + region->length;
}

static void add_piece(struct image *image, uint32_t address, const uint8_t *bytes, uint32_t size)
{
    image->pieces = grow_array(image->pieces, image->piece_count, sizeof *image->pieces);
    image->pieces[image->piece_count++] =
        (struct segment){ address, size, memcpy(allocate(size, 1), bytes, size) };
}

static void free_pieces(struct image *image)
{
    for (size_t i = 0; i < image->piece_count; i++)
        free(image->pieces[i].bytes);
    free(image->pieces);
    image->pieces = nullptr;
    image->piece_count = 0;
}

static bool is_chosen(const struct region *region, const struct names *names)
{
    for (size_t i = 0; region && i < names->count; i++)
        if (strcmp(region->name, names->at[i]) == 0)
            return true;
    return names->count == 0;
}

static bool check_regions(const struct firmware *firmware, const struct options *options,
                          struct error *error)
{
    if (!firmware->has_board && (options->regions.count || options->split || options->whole_region))
        return fail(error, "%s: has no memory map, which only ELF files from crld hold",
                    firmware->path);
    for (size_t i = 0; i < options->regions.count; i++) {
        struct names one = { &options->regions.at[i], 1 };
        bool exists = false;
        for (size_t r = 0; r < firmware->board.region_count; r++)
            exists |= is_chosen(&firmware->board.regions[r], &one);
        if (exists)
            continue;
        fail(error, "%s: has no region '%s'; it has:", firmware->path, one.at[0]);
        for (size_t r = 0; r < firmware->board.region_count; r++) {
            struct error so_far = *error;
            fail(error, "%s %s", so_far.text, firmware->board.regions[r].name);
        }
        return false;
    }
    return true;
}

static struct image *image_for(struct images *images, const struct region *region)
{
    size_t i = 0;
    while (i < images->count && images->at[i].region != region)
        i++;
    images->count += i == images->count;
    images->at[i].region = region;
    return &images->at[i];
}

/* A segment may run on from one region into the next, or start outside them all. */
static uint64_t next_boundary(const struct board *board, uint64_t address, uint64_t end)
{
    for (const struct region *r = board->regions; r < board->regions + board->region_count; r++) {
        uint64_t boundary = r->origin > address ? r->origin : region_end(r);
        if (boundary > address && boundary < end)
            end = boundary;
    }
    return end;
}

static bool distribute(struct images *images, const struct firmware *firmware,
                       const struct options *options, struct error *error)
{
    for (size_t i = 0; i < firmware->segment_count; i++) {
        const struct segment *segment = &firmware->segments[i];
        for (uint64_t at = segment->address, end; at < segment_end(segment); at = end) {
            const struct region *region = board_region_at(&firmware->board, (uint32_t)at);
            end = next_boundary(&firmware->board, at, segment_end(segment));
            if (!is_chosen(region, &options->regions))
                continue;
            if (options->split && !region)
                return fail(error, "%s: the bytes at 0x%" PRIx64 " are in no region",
                            firmware->path, at);
            add_piece(image_for(images, options->split ? region : nullptr), (uint32_t)at,
                      segment->bytes + (at - segment->address), (uint32_t)(end - at));
        }
    }
    return images->count || fail(error, "%s: has no bytes to load%s", firmware->path,
                                 options->regions.count ? " in the chosen regions" : "");
}

static bool check_gaps(const struct image *image, const struct options *options,
                       struct error *error)
{
    uint64_t total = 0, widest = 0;
    const struct segment *after_widest = image->pieces;
    for (const struct segment *p = image->pieces + 1; p < image->pieces + image->piece_count; p++) {
        uint64_t gap = p->address - segment_end(p - 1);
        total += gap;
        if (gap > widest) {
            widest = gap;
            after_widest = p;
        }
    }
    return total <= options->max_fill ||
           fail(error,
                "%s: filling the gaps would add %" PRIu64 " bytes, the most of them between "
                "0x%" PRIx64 " and 0x%" PRIx32 "; use --split, --region or --max-fill",
                options->input, total, after_widest->address - widest, after_widest->address);
}

static bool pad(uint64_t *start, uint64_t *end, const struct board *board,
                const struct options *options, struct error *error)
{
    const struct region *last = board_region_at(board, (uint32_t)(*end - 1));
    uint64_t size = *end - *start, unpadded_end = *end;
    if (options->whole_region) {
        if (!last || last->origin > *start)
            return fail(error,
                        "%s: --whole-region needs bytes of one region; use --split or --region",
                        options->input);
        *start = last->origin;
        size = last->length;
    }
    if (options->pad_to && size > options->pad_to)
        return fail(error, "%s: the image has %" PRIu64 " bytes, more than --pad-to's %" PRIu32,
                    options->input, size, options->pad_to);
    if (options->pad_to)
        size = options->pad_to;
    if (options->align)
        size = (size + options->align - 1) / options->align * options->align;
    *end = *start + size;

    if (size > FIRMWARE_MAX_LOADED_BYTES || *end > UINT64_C(1) << 32)
        return fail(error, "%s: an image must end below 4 GB and have at most %u MB",
                    options->input, FIRMWARE_MAX_LOADED_BYTES >> 20);
    if (last && *end > unpadded_end && *end > region_end(last))
        return fail(error, "%s: padding to 0x%" PRIx64 " would pass the end of region %s",
                    options->input, *end, last->name);
    return true;
}

static bool fill(struct image *image, const struct board *board, const struct options *options,
                 struct error *error)
{
    uint64_t start = image->pieces[0].address;
    uint64_t end = segment_end(&image->pieces[image->piece_count - 1]);
    if (!check_gaps(image, options, error) || !pad(&start, &end, board, options, error))
        return false;

    struct segment whole = { (uint32_t)start, (uint32_t)(end - start), allocate(end - start, 1) };
    memset(whole.bytes, options->fill, whole.size);
    for (const struct segment *p = image->pieces; p < image->pieces + image->piece_count; p++)
        memcpy(whole.bytes + (p->address - start), p->bytes, p->size);
    free_pieces(image);
    image->pieces = allocate(1, sizeof whole);
    image->pieces[image->piece_count++] = whole;
    return true;
}

/* A check must cover what the chip will hold, so it needs every byte to be stated. */
static bool keeps_gaps(const struct options *options)
{
    return (options->format == AS_IHEX || options->format == AS_SREC) && !options->has_fill &&
           !options->pad_to && !options->align && !options->whole_region &&
           options->check == NO_CHECK;
}

bool make_images(struct images *images, const struct firmware *firmware,
                 const struct options *options, struct error *error)
{
    if (!check_regions(firmware, options, error) || !distribute(images, firmware, options, error))
        return false;
    for (size_t i = 0; i < images->count && !keeps_gaps(options); i++)
        if (!fill(&images->at[i], &firmware->board, options, error))
            return false;
    return true;
}

void free_images(struct images *images)
{
    for (size_t i = 0; i < images->count; i++)
        free_pieces(&images->at[i]);
}

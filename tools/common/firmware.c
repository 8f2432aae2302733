/* SPDX-License-Identifier: BSD-2-Clause */
#include "loaders.h"

#include "allocate.h"
#include "lines.h"
#include "read_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <libelf.h>
#include <stdlib.h>
#include <string.h>

bool firmware_add_bytes(struct firmware *firmware, uint64_t address, const uint8_t *bytes,
                        size_t size, struct error *error)
{
    if (size == 0)
        return true;
    if (address + size > (uint64_t)UINT32_MAX + 1)
        return fail(error, "%s: the data at 0x%" PRIx64 " ends beyond 4 GB", firmware->path,
                    address);
    firmware->loaded_bytes += size;
    if (firmware->loaded_bytes > FIRMWARE_MAX_LOADED_BYTES)
        return fail(error, "%s: holds more than the limit of %d bytes to load", firmware->path,
                    FIRMWARE_MAX_LOADED_BYTES);

    struct segment segment = { (uint32_t)address, (uint32_t)size, allocate(size, 1) };
    memcpy(segment.bytes, bytes, size);
    firmware->segments = grow_array(firmware->segments, firmware->segment_count, sizeof segment);
    firmware->segments[firmware->segment_count++] = segment;
    return true;
}

static int compare_segments(const void *left, const void *right)
{
    const struct segment *a = left;
    const struct segment *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

static bool sort_segments(struct firmware *firmware, struct error *error)
{
    struct segment *segments = firmware->segments;

    if (firmware->segment_count == 0)
        return fail(error, "%s: holds nothing to load", firmware->path);
    qsort(segments, firmware->segment_count, sizeof *segments, compare_segments);
    for (size_t i = 1; i < firmware->segment_count; i++)
        if (segments[i].address - segments[i - 1].address < segments[i - 1].size)
            return fail(error, "%s: gives the contents of 0x%06" PRIx32 " twice", firmware->path,
                        segments[i].address);
    return true;
}

static bool load_by_content(struct firmware *firmware, struct error *error)
{
    struct lines lines;

    if (firmware->file_size >= SELFMAG && memcmp(firmware->file, ELFMAG, SELFMAG) == 0)
        return load_elf(firmware, error);
    lines_begin(&lines, (const char *)firmware->file, firmware->file_size, firmware->path, error);
    if (lines_next(&lines)) {
        if (lines.words[0][0] == ':')
            return load_ihex(firmware, error);
        if (lines.words[0][0] == 'S' && isdigit((unsigned char)lines.words[0][1]))
            return load_srec(firmware, error);
    }
    return fail(error, "%s: not an ELF, Intel HEX or S-record file", firmware->path);
}

static bool load(struct firmware *firmware, enum firmware_format format, uint32_t base,
                 struct error *error)
{
    switch (format) {
    case FORMAT_ELF:
        return load_elf(firmware, error);
    case FORMAT_IHEX:
        return load_ihex(firmware, error);
    case FORMAT_SREC:
        return load_srec(firmware, error);
    case FORMAT_BINARY:
        return firmware_add_bytes(firmware, base, firmware->file, firmware->file_size, error);
    default:
        return load_by_content(firmware, error);
    }
}

/* Takes over `file`. */
static struct firmware *from_file(const char *path, uint8_t *file, size_t size,
                                  enum firmware_format format, uint32_t base, struct error *error)
{
    struct firmware *firmware = allocate(1, sizeof *firmware);

    firmware->path = copy_string(path);
    firmware->file = file;
    firmware->file_size = size;
    if (load(firmware, format, base, error) && sort_segments(firmware, error))
        return firmware;
    firmware_free(firmware);
    return nullptr;
}

struct firmware *firmware_read(const char *path, enum firmware_format format, uint32_t base,
                               struct error *error)
{
    size_t size = 0;
    uint8_t *file = read_file(path, FIRMWARE_MAX_FILE_BYTES, &size, error);
    return file ? from_file(path, file, size, format, base, error) : nullptr;
}

struct firmware *firmware_parse(const char *path, const uint8_t *bytes, size_t size,
                                enum firmware_format format, uint32_t base, struct error *error)
{
    return from_file(path, memcpy(allocate(size, 1), bytes, size), size, format, base, error);
}

void firmware_free(struct firmware *firmware)
{
    if (!firmware)
        return;
    for (size_t i = 0; i < firmware->segment_count; i++)
        free(firmware->segments[i].bytes);
    free(firmware->segments);
    free(firmware->blanks);
    free(firmware->symbols);
    for (size_t i = 0; i < firmware->function_count; i++)
        free(firmware->functions[i].source_name);
    free(firmware->functions);
    elf_end(firmware->elf);
    free(firmware->file);
    free(firmware->path);
    free(firmware);
}

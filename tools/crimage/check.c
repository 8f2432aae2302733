/* SPDX-License-Identifier: BSD-2-Clause */
/* --crc32 and --checksum. */
#include "image.h"

#include "lines.h"

#include <gelf.h>
#include <inttypes.h>
#include <zlib.h>

/* Initialised data runs at one address and is stored at another.  False if it is not stored. */
static bool find_stored(const struct firmware *firmware, uint32_t address, uint64_t *stored)
{
    size_t count = 0;
    elf_getphdrnum(firmware->elf, &count);
    GElf_Phdr header;
    for (size_t i = 0; i < count && gelf_getphdr(firmware->elf, (int)i, &header); i++) {
        if (header.p_type == PT_LOAD && address - header.p_vaddr < header.p_filesz) {
            *stored = header.p_paddr + (address - header.p_vaddr);
            return true;
        }
    }
    return false;
}

static bool read_bound(const struct firmware *firmware, const char *word, uint64_t *address,
                       struct error *error)
{
    const struct symbol *symbol = firmware_c_symbol(firmware, word);
    if (symbol)
        *address = symbol->address;
    return symbol || parse_number(word, UINT32_MAX, address) ||
           fail(error, "%s: '%s' is neither an address nor a symbol", firmware->path, word);
}

static uint32_t accumulate(enum check check, uint32_t value, const struct segment *image,
                           uint64_t from, uint64_t to)
{
    if (from >= to)
        return value;
    const uint8_t *bytes = image->bytes + (from - image->address);
    if (check == CHECK_CRC32)
        return (uint32_t)crc32_z(value, bytes, to - from);
    for (uint64_t i = 0; i < to - from; i++)
        value += bytes[i];
    return value;
}

static struct segment *image_holding(struct images *images, uint64_t from, uint64_t to)
{
    for (size_t i = 0; i < images->count; i++) {
        struct segment *whole = images->at[i].pieces;
        if (from >= whole->address && to <= segment_end(whole))
            return whole;
    }
    return nullptr;
}

bool patch_check(struct images *images, const struct firmware *firmware,
                 const struct options *options, struct error *error)
{
    const char *path = firmware->path, *name = options->check_symbol;
    const struct symbol *symbol = firmware_c_symbol(firmware, name);
    if (!symbol)
        return fail(error, "%s: has no symbol '%s'; the linker drops a variable that nothing uses",
                    path, name);
    uint32_t size = symbol->size ? symbol->size : 4;
    if (size != 4 && (options->check == CHECK_CRC32 || size > 2))
        return fail(error, "%s: '%s' has %" PRIu32 " bytes, not %s", path, name, size,
                    options->check == CHECK_CRC32 ? "4" : "1, 2 or 4");

    /* A script's symbol has no size, and may name a place in the padding. */
    uint64_t field = symbol->address;
    struct segment *home = find_stored(firmware, symbol->address, &field) || symbol->size == 0
                               ? image_holding(images, field, field + size)
                               : nullptr;
    if (!home)
        return fail(error,
                    "%s: '%s' is not in the image; it should be a constant with an initialiser",
                    path, name);

    uint64_t from = home->address, to = segment_end(home);
    if (options->check_from && (!read_bound(firmware, options->check_from, &from, error) ||
                                !read_bound(firmware, options->check_to, &to, error)))
        return false;
    const struct segment *covered = image_holding(images, from, to);
    if (from >= to || !covered)
        return fail(error, "%s: 0x%" PRIx64 " to 0x%" PRIx64 " is no range within the image", path,
                    from, to);

    uint32_t value = accumulate(options->check, 0, covered, from, field < to ? field : to);
    value =
        accumulate(options->check, value, covered, field + size > from ? field + size : from, to);
    for (uint32_t i = 0; i < size; i++)
        home->bytes[field - home->address + i] = (uint8_t)(value >> 8 * i);
    return true;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* A program as it lies in a file: ELF, Intel HEX, S-records or raw binary. */
#ifndef CRKIT_FIRMWARE_H
#define CRKIT_FIRMWARE_H

#include "board.h"

enum { FIRMWARE_MAX_FILE_BYTES = 1 << 30, FIRMWARE_MAX_LOADED_BYTES = 256 << 20 };

enum firmware_format { FORMAT_BY_CONTENT, FORMAT_ELF, FORMAT_IHEX, FORMAT_SREC, FORMAT_BINARY };

/* Bytes at their load address. */
struct segment {
    uint32_t address;
    uint32_t size;
    uint8_t *bytes;
};

struct symbol {
    const char *name;  /* as in the file: C names begin with an underscore */
    char *source_name; /* in `functions`: null, or a C++ name that the firmware then owns */
    uint32_t address;
    uint32_t size;
    bool is_global;
    bool is_sized; /* in `functions`: the size is the file's, not inferred */
};

struct firmware {
    char *path;
    uint8_t *file;
    size_t file_size;
    struct Elf *elf; /* libelf's view of `file`; null for the other formats */

    struct segment *segments; /* sorted by address, never overlapping */
    size_t segment_count;
    struct segment *blanks; /* run-time extents that the file leaves empty; no bytes */
    size_t blank_count;
    size_t loaded_bytes;
    struct symbol *symbols; /* every defined symbol */
    size_t symbol_count;
    struct symbol *functions; /* sorted by address, one name each, never overlapping */
    size_t function_count;

    bool has_entry;
    uint32_t entry;
    bool has_board;
    struct board board;
};

/* Both return null and set `error` on failure.  `base` is where a raw binary goes. */
struct firmware *firmware_read(const char *path, enum firmware_format format, uint32_t base,
                               struct error *error);
struct firmware *firmware_parse(const char *path, const uint8_t *bytes, size_t size,
                                enum firmware_format format, uint32_t base, struct error *error);
void firmware_free(struct firmware *firmware);

/* Find a symbol by its exact name, preferring a global one; null if there is none. */
const struct symbol *firmware_symbol(const struct firmware *firmware, const char *name);
/* Find a symbol by its C name or, failing that, by its exact name. */
const struct symbol *firmware_c_symbol(const struct firmware *firmware, const char *name);
/* The element of `functions` that holds the address, or null. */
const struct symbol *firmware_function_at(const struct firmware *firmware, uint32_t address);
/* The name without the underscore that the compiler adds. */
const char *symbol_c_name(const struct symbol *symbol);
/* The name for people to read. */
const char *symbol_shown_name(const struct symbol *symbol);

#endif

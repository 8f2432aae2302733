/* SPDX-License-Identifier: BSD-2-Clause */
/* The program's DWARF line tables, joined into one. */
#ifndef CRSIM_SOURCE_MAP_H
#define CRSIM_SOURCE_MAP_H

#include "../../common/firmware.h"

struct source_row {
    uint32_t address, size;
    const char *file; /* equal names are equal pointers */
    unsigned line;
    bool is_statement;
    size_t order; /* in the line tables; it keeps rows of one address in sequence */
};

struct source_map {
    struct source_row *rows; /* by address; a row of size 0 is a line with no code of its own */
    size_t row_count;
    void *files;
};

/* Empty if the program has no readable line tables. */
struct source_map source_map_read(const struct firmware *firmware);
void source_map_free(struct source_map *map);
/* The row that holds the address, or null. */
const struct source_row *source_row_at(const struct source_map *map, uint32_t address);

#endif

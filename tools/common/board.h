/* SPDX-License-Identifier: BSD-2-Clause */
/* The facts about a board that crld records in the section .crkit.board. */
#ifndef CRKIT_BOARD_H
#define CRKIT_BOARD_H

#include "error.h"

#include <stddef.h>
#include <stdint.h>

enum { BOARD_MAX_REGIONS = 64, BOARD_NAME_BYTES = 256 };

enum core { CORE_CR16C, CORE_CR16CPLUS };
enum device_set { DEVICES_NONE, DEVICES_SIM, DEVICES_SC14441 };

struct region {
    char name[BOARD_NAME_BYTES];
    bool is_ram;
    uint32_t origin;
    uint32_t length;
};

struct board {
    char name[BOARD_NAME_BYTES];
    enum core core;
    enum device_set devices;
    bool has_reset;
    uint32_t reset;
    size_t region_count;
    struct region regions[BOARD_MAX_REGIONS];
};

/* Read a board record.  Messages begin with `origin`, the name of the file that holds it. */
bool board_parse(struct board *board, const char *text, size_t size, const char *origin,
                 struct error *error);

/* The first region that holds the address, or null. */
const struct region *board_region_at(const struct board *board, uint32_t address);

bool core_from_name(const char *name, enum core *core);

#endif

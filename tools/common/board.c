/* SPDX-License-Identifier: BSD-2-Clause */
#include "board.h"

#include "lines.h"

#include <string.h>

bool core_from_name(const char *name, enum core *core)
{
    *core = strcmp(name, "cr16c") == 0 ? CORE_CR16C : CORE_CR16CPLUS;
    return *core == CORE_CR16C || strcmp(name, "cr16cplus") == 0;
}

static bool copy_name(struct lines *lines, char name[BOARD_NAME_BYTES])
{
    size_t size = strlen(lines->words[1]) + 1;
    if (size > BOARD_NAME_BYTES)
        return lines_fail(lines, "a name has at most %d bytes", BOARD_NAME_BYTES - 1);
    memcpy(name, lines->words[1], size);
    return true;
}

static bool parse_name(struct lines *lines, struct board *board)
{
    return copy_name(lines, board->name);
}

static bool parse_core(struct lines *lines, struct board *board)
{
    return core_from_name(lines->words[1], &board->core) ||
           lines_fail(lines, "unknown core '%s': use cr16c or cr16cplus", lines->words[1]);
}

static bool parse_devices(struct lines *lines, struct board *board)
{
    static const char *const names[] = { [DEVICES_NONE] = "none",
                                         [DEVICES_SIM] = "sim",
                                         [DEVICES_SC14441] = "sc14441" };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(lines->words[1], names[i]) == 0) {
            board->devices = (enum device_set)i;
            return true;
        }
    }
    return lines_fail(lines, "unknown devices '%s': use none, sim or sc14441", lines->words[1]);
}

static bool parse_reset(struct lines *lines, struct board *board)
{
    board->has_reset = true;
    return lines_number(lines, 1, &board->reset);
}

static bool parse_region(struct lines *lines, struct board *board)
{
    if (board->region_count == BOARD_MAX_REGIONS)
        return lines_fail(lines, "more than %d regions", BOARD_MAX_REGIONS);

    struct region *region = &board->regions[board->region_count++];
    region->is_ram = strcmp(lines->words[2], "ram") == 0;
    if (!region->is_ram && strcmp(lines->words[2], "rom") != 0)
        return lines_fail(lines, "a region is rom or ram, not '%s'", lines->words[2]);
    if (!copy_name(lines, region->name) || !lines_number(lines, 3, &region->origin) ||
        !lines_number(lines, 4, &region->length))
        return false;
    if ((uint64_t)region->origin + region->length > (uint64_t)UINT32_MAX + 1)
        return lines_fail(lines, "region %s ends beyond 4 GB", region->name);
    return true;
}

bool board_parse(struct board *board, const char *text, size_t size, const char *origin,
                 struct error *error)
{
    static const struct {
        const char *keyword;
        const char *operands;
        size_t min_words, max_words;
        bool (*parse)(struct lines *lines, struct board *board);
    } facts[] = {
        /* A board is named after its folder, whose name may hold spaces. */
        { "board", "NAME", 2, LINE_MAX_WORDS, parse_name },
        { "core", "NAME", 2, 2, parse_core },
        { "devices", "NAME", 2, 2, parse_devices },
        { "reset", "ADDRESS", 2, 2, parse_reset },
        { "region", "NAME rom|ram ORIGIN LENGTH", 5, 5, parse_region },
    };
    struct lines lines;

    *board = (struct board){ .core = CORE_CR16C };
    for (lines_begin(&lines, text, size, origin, error); lines_next(&lines);) {
        for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
            if (strcmp(lines.words[0], facts[i].keyword) != 0)
                continue;
            if (lines.word_count < facts[i].min_words || lines.word_count > facts[i].max_words)
                return lines_fail(&lines, "expected '%s %s'", facts[i].keyword, facts[i].operands);
            facts[i].parse(&lines, board);
        }
    }
    return !lines.failed;
}

const struct region *board_region_at(const struct board *board, uint32_t address)
{
    for (size_t i = 0; i < board->region_count; i++)
        if (address - board->regions[i].origin < board->regions[i].length)
            return &board->regions[i];
    return nullptr;
}

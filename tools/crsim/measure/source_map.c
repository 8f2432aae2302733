/* SPDX-License-Identifier: BSD-2-Clause */
#include "source_map.h"

#include "../../common/allocate.h"
#include "../decode.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <limits.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static const char *intern_path(struct source_map *map, const char *directory, const char *name)
{
    char path[2 * PATH_MAX];
    bool is_relative = name[0] != '/' && directory && directory[0] == '/';

    snprintf(path, sizeof path, "%s%s%s", is_relative ? directory : "", is_relative ? "/" : "",
             name);
    /* The reports have one record a line, so a name must not break one. */
    for (char *c = strpbrk(path, "\r\n"); c; c = strpbrk(c, "\r\n"))
        *c = '?';

    char *copy = copy_string(path);
    char **found = tsearch(copy, &map->files, compare_names);
    if (!found || *found != copy)
        free(copy);
    return found ? *found : "?";
}

static void read_unit(struct source_map *map, const struct firmware *firmware, Dwarf_Die *unit)
{
    Dwarf_Attribute attribute;
    const char *directory = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    const char *last_name = nullptr;
    const char *file = nullptr;
    Dwarf_Lines *lines = nullptr;
    size_t count = 0;

    if (dwarf_getsrclines(unit, &lines, &count) != 0)
        return;
    for (size_t i = 0; i + 1 < count; i++) {
        Dwarf_Line *line = dwarf_onesrcline(lines, i);
        const char *name = dwarf_linesrc(line, nullptr, nullptr);
        Dwarf_Addr address = 0;
        Dwarf_Addr end = 0;
        bool ends_sequence = false;
        bool is_statement = false;
        int number = 0;

        dwarf_lineendsequence(line, &ends_sequence);
        dwarf_linebeginstatement(line, &is_statement);
        dwarf_lineno(line, &number);
        dwarf_lineaddr(line, &address);
        dwarf_lineaddr(dwarf_onesrcline(lines, i + 1), &end);

        /* Code that the linker dropped keeps its rows, at addresses where no function is. */
        const struct symbol *function = firmware_function_at(firmware, (uint32_t)address);
        if (ends_sequence || !name || number <= 0 || !function || address >= CODE_SPACE_BYTES)
            continue;
        if (name != last_name)
            file = intern_path(map, directory, name);
        last_name = name;

        uint32_t room = function->address + function->size - (uint32_t)address;
        map->rows = grow_array(map->rows, map->row_count, sizeof *map->rows);
        map->rows[map->row_count] =
            (struct source_row){ (uint32_t)address,
                                 end - address < room ? (uint32_t)(end - address) : room,
                                 file,
                                 (unsigned)number,
                                 is_statement,
                                 map->row_count };
        map->row_count++;
    }
}

static int compare_rows(const void *left, const void *right)
{
    const struct source_row *a = left;
    const struct source_row *b = right;

    if (a->address != b->address)
        return a->address < b->address ? -1 : 1;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

struct source_map source_map_read(const struct firmware *firmware)
{
    struct source_map map = {};
    Dwarf *dwarf = firmware->elf ? dwarf_begin_elf(firmware->elf, DWARF_C_READ, nullptr) : nullptr;
    Dwarf_CU *unit = nullptr;
    Dwarf_Die die;

    while (dwarf && dwarf_get_units(dwarf, unit, &unit, nullptr, nullptr, &die, nullptr) == 0)
        read_unit(&map, firmware, &die);
    dwarf_end(dwarf);
    if (map.rows)
        qsort(map.rows, map.row_count, sizeof *map.rows, compare_rows);
    return map;
}

void source_map_free(struct source_map *map)
{
    free(map->rows);
    tdestroy(map->files, free);
}

static int compare_with_row(const void *key, const void *element)
{
    uint32_t address = *(const uint32_t *)key;
    const struct source_row *row = element;
    return address < row->address ? -1 : address - row->address >= row->size;
}

const struct source_row *source_row_at(const struct source_map *map, uint32_t address)
{
    if (!map->rows)
        return nullptr;
    return bsearch(&address, map->rows, map->row_count, sizeof *map->rows, compare_with_row);
}

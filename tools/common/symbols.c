/* SPDX-License-Identifier: BSD-2-Clause */
#include "loaders.h"

#include <stdlib.h>
#include <string.h>

/* By address.  Among aliases the best name comes first: sized, global, least reserved. */
static int compare_functions(const void *left, const void *right)
{
    const struct symbol *a = left;
    const struct symbol *b = right;
    size_t rank_a = strspn(a->name, "_");
    size_t rank_b = strspn(b->name, "_");

    if (a->address != b->address)
        return a->address < b->address ? -1 : 1;
    if (a->is_sized != b->is_sized)
        return a->is_sized ? -1 : 1;
    if (a->is_global != b->is_global)
        return a->is_global ? -1 : 1;
    if (rank_a != rank_b)
        return rank_a < rank_b ? -1 : 1;
    return strcmp(a->name, b->name);
}

void firmware_settle_functions(struct firmware *firmware)
{
    struct symbol *functions = firmware->functions;
    size_t kept = 0;

    qsort(functions, firmware->function_count, sizeof *functions, compare_functions);
    for (size_t i = 0; i < firmware->function_count; i++) {
        if (kept > 0) {
            struct symbol *last = &functions[kept - 1];
            uint32_t distance = functions[i].address - last->address;
            if (distance == 0)
                continue;
            if (distance < last->size) {
                /* A second entry point takes over the rest of the routine. */
                if (!functions[i].is_sized)
                    functions[i].size = last->size - distance;
                last->size = distance;
            }
        }
        functions[kept++] = functions[i];
    }
    firmware->function_count = kept;
}

static const struct symbol *find(const struct firmware *firmware, const char *prefix,
                                 const char *name)
{
    const struct symbol *local = nullptr;
    size_t skip = strlen(prefix);

    for (size_t i = 0; i < firmware->symbol_count; i++) {
        const struct symbol *symbol = &firmware->symbols[i];
        if (strncmp(symbol->name, prefix, skip) != 0 || strcmp(symbol->name + skip, name) != 0)
            continue;
        if (symbol->is_global)
            return symbol;
        if (!local)
            local = symbol;
    }
    return local;
}

const struct symbol *firmware_symbol(const struct firmware *firmware, const char *name)
{
    return find(firmware, "", name);
}

const struct symbol *firmware_c_symbol(const struct firmware *firmware, const char *name)
{
    const struct symbol *symbol = find(firmware, "_", name);
    return symbol ? symbol : find(firmware, "", name);
}

static int compare_with_function(const void *key, const void *element)
{
    uint32_t address = *(const uint32_t *)key;
    const struct symbol *function = element;
    if (address < function->address)
        return -1;
    return address - function->address >= function->size;
}

const struct symbol *firmware_function_at(const struct firmware *firmware, uint32_t address)
{
    if (firmware->function_count == 0)
        return nullptr;
    return bsearch(&address, firmware->functions, firmware->function_count,
                   sizeof *firmware->functions, compare_with_function);
}

const char *symbol_c_name(const struct symbol *symbol)
{
    return symbol->name + (symbol->name[0] == '_');
}

const char *symbol_shown_name(const struct symbol *symbol)
{
    return symbol->source_name ? symbol->source_name : symbol_c_name(symbol);
}

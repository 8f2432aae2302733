/* SPDX-License-Identifier: BSD-2-Clause */
#include "formats.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { BYTES_A_LINE = 16 };

static bool is_identifier(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && *c != '_')
            return false;
    return *name && !isdigit((unsigned char)*name);
}

static void write_constant(FILE *file, bool declare_only, const char *array, const char *infix,
                           const char *name, uint32_t value)
{
    fprintf(file, "%sconst uint32_t %s_%s%s", declare_only ? "extern " : "", array, infix, name);
    if (!declare_only)
        fprintf(file, " = 0x%" PRIx32, value);
    fputs(";\n", file);
}

static void write_bytes(FILE *file, const struct segment *whole)
{
    fputs(" = {", file);
    for (uint32_t i = 0; i < whole->size; i++)
        fprintf(file, "%s0x%02x,", i % BYTES_A_LINE ? " " : "\n    ", whole->bytes[i]);
    fputs("\n}", file);
}

bool write_c(FILE *file, const struct image *image, const struct firmware *firmware,
             const struct options *options, struct error *error)
{
    const struct segment *whole = image->pieces;
    bool is_header = options->format == AS_HEADER;
    char array[2 * BOARD_NAME_BYTES];
    int length = snprintf(array, sizeof array, "%s%s%s", options->array_name,
                          image->region ? "_" : "", image->region ? image->region->name : "");
    if (length >= (int)sizeof array || !is_identifier(array))
        return fail(error, "'%s' cannot name an array in C", array);

    fputs("/* Made by crimage.  Addresses are the CR16's, in bytes. */\n#include <stdint.h>\n\n",
          file);
    if (is_header)
        fputs("#ifdef __cplusplus\nextern \"C\" {\n#endif\n\nextern ", file);
    fprintf(file, "const uint8_t %s[%" PRIu32 "]", array, whole->size);
    if (!is_header)
        write_bytes(file, whole);
    fputs(";\n", file);
    write_constant(file, is_header, array, "", "size", whole->size);
    write_constant(file, is_header, array, "", "address", whole->address);
    if (firmware->has_entry)
        write_constant(file, is_header, array, "", "entry", firmware->entry);

    for (size_t i = 0; i < options->symbols.count; i++) {
        const char *name = options->symbols.at[i];
        const struct symbol *symbol = firmware_c_symbol(firmware, name);
        if (!symbol)
            return fail(error, "%s: has no symbol '%s'", firmware->path, name);
        if (!is_identifier(name))
            return fail(error, "'%s' cannot be part of a name in C", name);
        size_t first = 0;
        while (strcmp(options->symbols.at[first], name) != 0)
            first++;
        if (first == i)
            write_constant(file, is_header, array, "at_", name, symbol->address);
    }
    if (is_header)
        fputs("\n#ifdef __cplusplus\n}\n#endif\n", file);
    return true;
}

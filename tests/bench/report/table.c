/* SPDX-License-Identifier: BSD-2-Clause */
#include "table.h"

#include "allocate.h"
#include "options.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

struct table new_table(const char *headings)
{
    struct table table = {};
    char *rest = copy_string(headings);
    for (const char *heading; (heading = strsep(&rest, "|")); table.columns++)
        add_word(&table.cells, heading);
    return table;
}

void add_cell(struct table *table, const char *format, ...)
{
    char cell[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cell, sizeof cell, format, arguments);
    va_end(arguments);
    add_word(&table->cells, copy_string(cell));
}

void add_blanks(struct table *table, size_t count)
{
    while (count--)
        add_word(&table->cells, "");
}

void end_row(struct table *table)
{
    while (table->cells.count % table->columns)
        add_blanks(table, 1);
}

/* As for printf: negative for a column of words, which is aligned left. */
static int column_width(const struct table *table, size_t column)
{
    int width = 3;
    bool has_numbers = false;
    for (size_t i = column; i < table->cells.count; i += table->columns) {
        const char *cell = table->cells.at[i];
        if ((int)strlen(cell) > width)
            width = (int)strlen(cell);
        has_numbers |= i != column && isdigit((unsigned char)cell[0]);
    }
    return has_numbers ? width : -width;
}

void add_table(struct block *block, const char *caption, const struct table *table)
{
    FILE *stream = block->stream;
    fprintf(stream, "**%s**\n\n", caption);
    for (size_t row = 0; row < table->cells.count; row += table->columns) {
        for (size_t i = 0; i < table->columns; i++)
            fprintf(stream, "| %*s ", column_width(table, i), table->cells.at[row + i]);
        fputs("|\n", stream);
        if (row != 0)
            continue;
        for (size_t i = 0; i < table->columns; i++) {
            int width = column_width(table, i);
            fputc('|', stream);
            for (int dash = 0; dash <= abs(width); dash++)
                fputc('-', stream);
            fputc(width > 0 ? ':' : '-', stream);
        }
        fputs("|\n", stream);
    }
    fputc('\n', stream);
}

/* The document with every block closed so far, or NULL before the first. */
static const char *document;

void open_block(struct block *block, const char *name)
{
    block->name = name;
    block->stream = open_memstream(&block->contents, &block->size);
    if (!block->stream)
        die("out of memory");
}

void close_block(struct block *block)
{
    fclose(block->stream);
    fputs(block->contents, stdout);
    fflush(stdout);
    if (!options.document)
        return;

    if (!document)
        document = read_text(options.document);
    const char *mark = text("<!-- generated: %s -->\n", block->name);
    const char *start = strstr(document, mark),
               *end = start ? strstr(start, "<!-- end -->") : nullptr;
    if (!end)
        die("%s has no place for the block '%s'", options.document, block->name);
    document = text("%.*s%s\n%s%s", (int)(start - document), document, mark, block->contents, end);
}

void save_document(void)
{
    if (document)
        write_text(options.document, document);
}

const char *core_title(const char *core)
{
    return strcmp(core, "cr16c") == 0 ? "CR16C" : "CR16CPlus";
}

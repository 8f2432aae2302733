/* SPDX-License-Identifier: BSD-2-Clause */
/* Markdown tables, and the blocks of a document that hold them. */
#ifndef BENCH_TABLE_H
#define BENCH_TABLE_H

#include "system.h"

#include <stdio.h>

struct table {
    size_t columns;
    struct words cells;
};

/* Headings are separated by "|". */
struct table new_table(const char *headings);
[[gnu::format(printf, 2, 3)]] void add_cell(struct table *table, const char *format, ...);
void add_blanks(struct table *table, size_t count);
/* Fill the row with blanks. */
void end_row(struct table *table);

/* A named piece of the report.  Write to `stream`; closing prints it, and puts it between the
   marks of the same name in the document, if there is one. */
struct block {
    const char *name;
    FILE *stream;
    char *contents;
    size_t size;
};

void open_block(struct block *block, const char *name);
void add_table(struct block *block, const char *caption, const struct table *table);
void close_block(struct block *block);
/* Call once, last, so that an interrupted run leaves no page of mixed figures. */
void save_document(void);

const char *core_title(const char *core);

#endif

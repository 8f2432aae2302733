/* SPDX-License-Identifier: BSD-2-Clause */
/* Line coverage in lcov's tracefile format.  A line's count is the greatest number of times that
   any statement on it began. */
#include "measure.h"

#include "../../common/allocate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct mark {
    const char *file;
    unsigned line;
    uint64_t count;
    const struct symbol *function; /* that begins here, or null */
};

static int compare_marks(const void *left, const void *right)
{
    const struct mark *a = left;
    const struct mark *b = right;

    if (a->file != b->file)
        return strcmp(a->file, b->file);
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return (a->count > b->count) - (a->count < b->count);
}

static void write_file(FILE *out, const struct mark *begin, const struct mark *end)
{
    size_t functions = 0;
    size_t functions_hit = 0;
    size_t lines = 0;
    size_t lines_hit = 0;

    fprintf(out, "TN:\nSF:%s\n", begin->file);
    for (const struct mark *mark = begin; mark < end; mark++) {
        if (!mark->function)
            continue;
        fprintf(out, "FN:%u,%s\nFNDA:%" PRIu64 ",%s\n", mark->line, symbol_c_name(mark->function),
                mark->count, symbol_c_name(mark->function));
        functions++;
        functions_hit += mark->count != 0;
    }
    fprintf(out, "FNF:%zu\nFNH:%zu\n", functions, functions_hit);
    for (const struct mark *mark = begin; mark < end; mark++) {
        if (mark + 1 < end && mark[1].line == mark->line)
            continue;
        fprintf(out, "DA:%u,%" PRIu64 "\n", mark->line, mark->count);
        lines++;
        lines_hit += mark->count != 0;
    }
    fprintf(out, "LF:%zu\nLH:%zu\nend_of_record\n", lines, lines_hit);
}

/* The prebuilt libraries name their sources by relative paths, at which genhtml would give up. */
static bool is_findable(const char *file)
{
    return file[0] == '/' || access(file, R_OK) == 0;
}

void write_lcov(FILE *out, const struct profile *profile, const struct firmware *firmware,
                const struct source_map *map)
{
    struct mark *marks = allocate(map->row_count, sizeof *marks);
    const struct symbol *last_begun = nullptr;
    size_t count = 0;

    for (size_t i = 0; i < map->row_count; i++) {
        const struct source_row *row = &map->rows[i];
        const struct symbol *function = firmware_function_at(firmware, row->address);
        if (!row->is_statement)
            continue;

        bool begins = function->address == row->address && function != last_begun;
        marks[count++] =
            (struct mark){ row->file, row->line, profile->costs[row->address / 2].instructions,
                           begins ? function : nullptr };
        if (begins)
            last_begun = function;
    }
    qsort(marks, count, sizeof *marks, compare_marks);
    for (size_t begin = 0, end = 1; end <= count; end++) {
        if (end == count || marks[end].file != marks[begin].file) {
            if (is_findable(marks[begin].file))
                write_file(out, marks + begin, marks + end);
            begin = end;
        }
    }
    free(marks);
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "program.h"

#include "lines.h"
#include "options.h"

#include <string.h>

static struct words words_after(const char *source, const char *label)
{
    struct words words = {};
    while ((source = strstr(source, label))) {
        source += strlen(label);
        add_split(&words, text("%.*s", (int)strcspn(source, "\n"), source));
    }
    return words;
}

struct program read_program(const char *path)
{
    const char *source = read_text(path), *file = basename(path);
    struct program program = { .name = text("%.*s", (int)strcspn(file, "."), file),
                               .picolibc_flags = words_after(source, "\n * Picolibc:") };
    add_word(&program.sources, path);
    struct words more = words_after(source, "\n * Build:");
    for (size_t i = 0; i < more.count; i++) {
        const char *word = more.at[i], *mark = strchr(word, '@');
        if (mark) {
            word = text("%.*s" BENCH_OUTPUT "sources/%s", (int)(mark - word), word, mark + 1);
            program.is_fetched = true;
        }
        add_word(word[0] == '-' ? &program.flags : &program.sources, word);
    }
    return program;
}

unsigned target_for(const char *suite, const char *name)
{
    const char *path = BENCH_SOURCES "targets.txt", *targets = read_text(path);
    struct error error;
    struct lines lines;
    uint32_t target = 0;
    lines_begin(&lines, targets, strlen(targets), path, &error);
    while (lines_next(&lines)) {
        if (lines.word_count != 3)
            lines_fail(&lines, "expected a suite, a name and a figure");
        else if (strcmp(lines.words[0], suite) == 0 && strcmp(lines.words[1], name) == 0)
            lines_number(&lines, 2, &target);
    }
    if (lines.failed)
        die("%s", error.text);
    return target;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "hints.h"

#include "cxx_names.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* GCC names its copies of a function NAME.constprop.0 and the like. */
static bool matches(const char *pattern, const char *name)
{
    char original[LINE_MAX_BYTES];
    snprintf(original, sizeof original, "%.*s", (int)strcspn(name, "."), name);
    return fnmatch(pattern, original, 0) == 0 || fnmatch(pattern, name, 0) == 0;
}

/* Append the routines that a name, a wildcard or an address stands for. */
static void find_routines(struct program *program, const char *word, bool takes_cxx_names,
                          struct routines *found)
{
    uint64_t address;
    if (parse_number(word, CODE_SPACE_BYTES - 1, &address)) {
        add_routine(found, routine_at(program, (uint32_t)address));
        return;
    }
    char file[LINE_MAX_BYTES] = "*";
    const char *colon = strchr(word, ':');
    if (colon && colon[1] != ':') {
        snprintf(file, sizeof file, "%.*s", (int)(colon - word), word);
        word = colon + 1;
    }

    /* Only names that share the pattern's fixed beginning can match, and they lie together. */
    size_t fixed = strcspn(word, "*?[\\"), low = 0, high = program->name_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strncmp(program->names[middle].name, word, fixed) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < program->name_count; low++) {
        const struct function_name *next = &program->names[low];
        if (strncmp(next->name, word, fixed) != 0 || (!word[fixed] && next->name[fixed] > '.'))
            break;
        if ((takes_cxx_names || !next->cxx_name) && matches(word, next->name) &&
            fnmatch(file, next->file, 0) == 0)
            add_routine(found, routine_at(program, next->address));
    }
}

struct routine *find_only_routine(struct program *program, const char *word, bool *is_ambiguous)
{
    struct routines found = {};
    find_routines(program, word, true, &found);
    *is_ambiguous = false;
    for (size_t i = 1; i < found.count; i++)
        *is_ambiguous |= found.at[i] != found.at[0];
    struct routine *only = found.count && !*is_ambiguous ? found.at[0] : nullptr;
    free(found.at);
    return only;
}

struct name hint_word(struct program *program, const struct routine *routine)
{
    struct name word = routine_name(program, routine);
    const struct symbol *function = function_of(program, routine);
    if (function && function->source_name) {
        char *name = qualified_name(symbol_c_name(function));
        bool is_ambiguous;
        bool will_do = name && strlen(name) < sizeof word.text && !strpbrk(name, " *?[\\") &&
                       find_only_routine(program, name, &is_ambiguous) == routine;
        snprintf(word.text, sizeof word.text, "%s", will_do ? name : symbol_c_name(function));
        free(name);
    }
    return word;
}

/* The entries between two symbols of the linker script. */
static void find_listed(struct program *program, const char *start_name, const char *end_name,
                        struct routines *found)
{
    const struct symbol *start = firmware_symbol(program->firmware, start_name);
    const struct symbol *end = firmware_symbol(program->firmware, end_name);
    if (!start || !end)
        return;
    for (uint32_t at = start->address, entry; at < end->address && read_long(program, at, &entry);
         at += 4)
        if (entry != 0 && entry < CODE_SPACE_BYTES / 2)
            add_routine(found, routine_at(program, 2 * entry));
}

struct reading {
    struct program *program;
    const struct hint_file *file;
    struct lines lines;
};

static bool look_up(struct reading *reading, const char *word, struct routines *found)
{
    size_t before = found->count;
    /* A program's own C++ function may be called sqrt too, and our hints are not about it. */
    find_routines(reading->program, word, !reading->file->is_ours, found);
    return found->count > before || reading->file->is_ours ||
           lines_fail(&reading->lines, "%s has no function '%s'; it may be inlined or unused",
                      reading->program->firmware->path, word);
}

static void read_targets(struct reading *reading, size_t first_word, struct hint *targets)
{
    for (size_t i = first_word; i < reading->lines.word_count; i++) {
        const char *word = reading->lines.words[i];
        if (strcmp(word, "@others") == 0)
            targets->calls_others = true;
        else if (strcmp(word, "@any") == 0)
            targets->calls_any = true;
        else if (strcmp(word, "@constructors") == 0)
            find_listed(reading->program, "__CTOR_LIST", "__CTOR_END", &targets->calls);
        else if (strcmp(word, "@destructors") == 0)
            find_listed(reading->program, "__DTOR_LIST", "__DTOR_END", &targets->calls);
        else if (!look_up(reading, word, &targets->calls))
            break;
    }
    for (size_t i = 0; i < targets->calls.count; i++)
        targets->calls.at[i]->hint.is_claimed = true;
}

static void add_targets(struct hint *hint, const struct hint *targets, bool is_ours)
{
    if (hint->is_from_library && !is_ours) {
        hint->calls.count = 0;
        hint->calls_others = hint->calls_any = false;
    }
    hint->is_from_library = is_ours;
    hint->has_calls = true;
    hint->calls_others |= targets->calls_others;
    hint->calls_any |= targets->calls_any;
    for (size_t i = 0; i < targets->calls.count; i++)
        add_routine(&hint->calls, targets->calls.at[i]);
}

enum keyword { CALLS, DIRECT, RECURSION_LIMIT, NESTING_LIMIT, DYNAMIC, DEPTH, KEYWORD_COUNT };

static void set_figure(struct hint *hint, enum keyword keyword, uint32_t figure)
{
    if (keyword == RECURSION_LIMIT) {
        hint->activations = figure;
    } else if (keyword == NESTING_LIMIT) {
        hint->nesting = figure;
    } else if (keyword == DYNAMIC) {
        hint->has_dynamic_bytes = true;
        hint->dynamic_bytes = figure;
    } else {
        hint->has_depth = true;
        hint->depth = figure;
    }
}

static bool read_figure(struct lines *lines, enum keyword keyword, uint32_t *figure)
{
    if (lines->word_count != 3)
        return lines_fail(lines, "'%s' takes a function and a number", lines->words[0]);
    return lines_number(lines, 2, figure) &&
           (*figure != 0 || keyword >= DYNAMIC ||
            lines_fail(lines, "the count includes the first activation, so it is at least 1"));
}

static void read_hint(struct reading *reading)
{
    static const char *const keywords[KEYWORD_COUNT] = { "calls",   "direct",  "recursion",
                                                         "nesting", "dynamic", "depth" };
    struct lines *lines = &reading->lines;
    enum keyword keyword = 0;
    while (keyword < KEYWORD_COUNT && strcmp(keywords[keyword], lines->words[0]) != 0)
        keyword++;

    struct routines subjects = {};
    struct hint targets = {};
    uint32_t figure = 0;
    if (keyword == KEYWORD_COUNT) {
        lines_fail(lines, "'%s' is not calls, direct, recursion, nesting, dynamic or depth",
                   lines->words[0]);
    } else if (lines->word_count < 2) {
        lines_fail(lines, "'%s' needs a function", lines->words[0]);
    } else if (keyword == DIRECT) {
        read_targets(reading, 1, &targets);
    } else if (keyword == CALLS && look_up(reading, lines->words[1], &subjects) && subjects.count) {
        read_targets(reading, 2, &targets);
        for (size_t i = 0; i < subjects.count; i++)
            add_targets(&subjects.at[i]->hint, &targets, reading->file->is_ours);
    } else if (keyword != CALLS && read_figure(lines, keyword, &figure) &&
               look_up(reading, lines->words[1], &subjects)) {
        for (size_t i = 0; i < subjects.count; i++)
            set_figure(&subjects.at[i]->hint, keyword, figure);
    }
    free(subjects.at);
    free(targets.calls.at);
}

bool read_hints(struct program *program, const struct hint_file *file, struct error *error)
{
    struct reading reading = { .program = program, .file = file };
    lines_begin(&reading.lines, file->text, file->size, file->path, error);
    while (lines_next(&reading.lines))
        read_hint(&reading);
    return !reading.lines.failed;
}

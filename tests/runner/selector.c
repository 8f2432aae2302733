/* SPDX-License-Identifier: BSD-2-Clause */
#include "selector.h"

#include "tcl.h"
#include "text.h"

#include <fnmatch.h>
#include <string.h>

#define TRIPLET "cr16-unknown-elf"
#define FEATURES_PATH "tests/upstream/features.txt"

int dialect_year(const char *name)
{
    static const struct {
        char digits[3];
        int year;
    } dialects[] = { { "98", 1998 }, { "03", 1998 }, { "0x", 2011 }, { "11", 2011 }, { "1y", 2014 },
                     { "14", 2014 }, { "1z", 2017 }, { "17", 2017 }, { "2a", 2020 }, { "20", 2020 },
                     { "2b", 2023 }, { "23", 2023 }, { "2c", 2026 }, { "26", 2026 } };
    const char *plus = strstr(name, "++");
    for (size_t i = 0; plus && i < G_N_ELEMENTS(dialects); i++)
        if (g_str_has_prefix(plus + 2, dialects[i].digits))
            return dialects[i].year;
    return 0;
}

static bool has_feature(const char *name)
{
    static char **features;
    if (!features)
        features = split_words(read_text(FEATURES_PATH));
    return g_strv_contains((const char *const *)features, name);
}

static bool word_holds(const char *word, int dialect)
{
    int year = dialect_year(word);
    if (year && g_str_has_suffix(word, "_only"))
        return dialect == year;
    if (year && g_str_has_suffix(word, "_down"))
        return dialect && dialect <= year;
    if (year)
        return dialect >= year;
    if (strcmp(word, "c") == 0 || strcmp(word, "c++") == 0)
        return (dialect != 0) == (word[1] == '+');
    return fnmatch(word, TRIPLET, 0) == 0 || has_feature(word);
}

static bool list_holds(char **words, int dialect)
{
    if (!words[0])
        return false;
    if (strcmp(words[0], "!") == 0)
        return !list_holds(words + 1, dialect);
    bool first = selector_holds(words[0], dialect);
    if (g_strcmp0(words[1], "&&") == 0)
        return first && list_holds(words + 2, dialect);
    /* A plain list is a choice too. */
    return first || list_holds(words + (g_strcmp0(words[1], "||") == 0 ? 2 : 1), dialect);
}

bool selector_holds(const char *selector, int dialect)
{
    if (!strpbrk(selector, " \t{"))
        return word_holds(selector, dialect);
    g_auto(GStrv) words = split_tcl_list(selector);
    return list_holds(words, dialect);
}

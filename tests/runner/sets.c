/* SPDX-License-Identifier: BSD-2-Clause */
#include "sets.h"

#include "text.h"

static GPtrArray *all_sets;
static char **enabled_names;

static bool has_word(const struct set *set, const char *word)
{
    const char *const words[] = { "all",      set->name,         set->core,
                                  set->model, set->optimisation, nullptr };
    return g_strv_contains(words, word);
}

/* A term is words joined by '+', which must all fit. */
static bool fits_term(const struct set *set, const char *term)
{
    g_auto(GStrv) words = g_strsplit(term, "+", 0);
    for (char **word = words; *word; word++)
        if (!has_word(set, *word))
            return false;
    return true;
}

void load_sets(const char *enabled)
{
    all_sets = g_ptr_array_new();
    g_auto(GStrv) lines = read_lines("sets.txt");
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "lib"))
            continue;
        char **column = split_words(*line);
        g_autofree char *flags =
            g_strdup_printf("-m%s -mdata-model=%s -%s", column[1], column[2], column[3]);
        struct set *set = g_new(struct set, 1);
        *set = (struct set){ column[0], column[1], column[2], column[3], split_words(flags) };
        g_ptr_array_add(all_sets, set);
    }
    enabled_names = enabled ? split_words(enabled) : nullptr;
}

static bool is_enabled(const struct set *set)
{
    return !enabled_names || g_strv_contains((const char *const *)enabled_names, set->name);
}

GPtrArray *choose_sets(const char *value)
{
    const struct set *first = all_sets->pdata[0];
    g_auto(GStrv) terms = g_strsplit(value ? value : first->name, ",", 0);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (char **term = terms; *term; term++) {
        bool known = false;
        for (guint i = 0; i < all_sets->len; i++) {
            struct set *set = all_sets->pdata[i];
            if (!fits_term(set, *term))
                continue;
            known = true;
            if (is_enabled(set) && !g_ptr_array_find(chosen, set, nullptr))
                g_ptr_array_add(chosen, set);
        }
        if (!known)
            return nullptr;
    }
    return *terms ? g_steal_pointer(&chosen) : nullptr;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "library-set.h"

#include "words.h"

#define SET(name, core, model, optimisation) { #name, #core, #model, #optimisation },

/* The build makes LIBRARY_SETS from sets.txt. */
static const struct {
    const char *name, *core, *model, *optimisation;
} sets[] = { LIBRARY_SETS };

const char *find_library_set(const char *core, const char *model, const char *optimisation)
{
    for (size_t i = 0; i < sizeof sets / sizeof sets[0]; i++)
        if (text_equal(sets[i].core, core) && text_equal(sets[i].model, model) &&
            text_equal(sets[i].optimisation, optimisation))
            return sets[i].name;
    return nullptr;
}

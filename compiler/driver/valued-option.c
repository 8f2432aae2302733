/* SPDX-License-Identifier: BSD-2-Clause */
#include "valued-option.h"

#include "fail.h"
#include "respell.h"

static const char *respell_value(const char *value, enum value_kind kind)
{
    switch (kind) {
    case VALUE_INPUT_PATH:
        return respell_input(value);
    case VALUE_OUTPUT_PATH:
        return respell_output(value);
    case VALUE_TOOL_ARGUMENT:
        return respell_tool_argument(value);
    default:
        return value;
    }
}

struct option_value take_valued_option(const struct valued_option *table, const struct words *words,
                                       size_t *index)
{
    for (const struct valued_option *option = table; option->name; option++) {
        const char *value = text_after(words->items[*index], option->name);

        if (!value || (*value && option->separate_only))
            continue;
        if (!*value) {
            if (++*index == words->count)
                fail("%s needs a value", option->name);
            value = words->items[*index];
        }
        return (struct option_value){ option->name, respell_value(value, option->kind) };
    }
    return (struct option_value){ nullptr, nullptr };
}

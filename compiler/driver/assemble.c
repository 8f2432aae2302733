/* SPDX-License-Identifier: BSD-2-Clause */
/* crasm: the assembler, whose output is named after its input (manual 4.1.5). */
#include "commands.h"

#include "output-name.h"
#include "respell.h"
#include "toolset.h"
#include "valued-option.h"

static const struct valued_option valued_options[] = {
    { "-o", VALUE_OUTPUT_PATH, false },         { "--MD", VALUE_OUTPUT_PATH, true },
    { "-I", VALUE_INPUT_PATH, false },          { "--defsym", VALUE_TEXT, true },
    { "--debug-prefix-map", VALUE_TEXT, true }, { nullptr, VALUE_TEXT, false },
};

void assemble(const struct words *arguments)
{
    struct words command = tool_command("as");
    const char *first_source = nullptr;
    bool has_output = false;

    for (size_t i = 0; i < arguments->count; i++) {
        const char *word = arguments->items[i];
        struct option_value option = take_valued_option(valued_options, arguments, &i);

        if (option.name) {
            has_output |= text_equal(option.name, "-o");
            words_add(&command, option.name);
            words_add(&command, option.value);
        } else if (word[0] == '-') {
            words_add(&command, respell_tool_argument(word));
        } else {
            first_source = first_source ? first_source : word;
            words_add(&command, respell_input(word));
        }
    }
    if (first_source && !has_output) {
        words_add(&command, "-o");
        words_add(&command, output_name(first_source, ".o"));
    }
    become(&command);
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* One program behind crcc, cr++, crasm, crld, crar and the rest; its name says which it is. */
#include "argument-file.h"
#include "commands.h"
#include "fail.h"
#include "respell.h"
#include "toolset.h"

#include <errno.h>

/* Returns the GNU name of the tool that `command` stands for. */
static const char *tool_name(const char *command)
{
    static const struct {
        const char *command, *tool;
    } irregular[] = {
        { "crcc", "gcc" },         { "cr16-elf-cc", "gcc" }, { "cr++", "g++" },
        { "cr16-elf-c++", "g++" }, { "crasm", "as" },
    };

    for (size_t i = 0; i < sizeof irregular / sizeof irregular[0]; i++)
        if (text_equal(command, irregular[i].command))
            return irregular[i].tool;

    const char *tool = text_after(command, "cr16-elf-");
    if (!tool)
        tool = text_after(command, "cr");
    if (!tool)
        fail("this program must be called by one of its own names, such as crcc");
    return tool;
}

int main(int argc, char **argv)
{
    const char *tool = tool_name(program_invocation_short_name);
    struct words arguments = {};

    for (int i = 1; i < argc; i++)
        expand_argument(argv[i], &arguments);

    if (text_equal(tool, "gcc") || text_equal(tool, "g++"))
        compile(&arguments, text_equal(tool, "g++"));
    if (text_equal(tool, "as"))
        assemble(&arguments);

    struct words command = tool_command(tool);
    for (size_t i = 0; i < arguments.count; i++)
        words_add(&command, respell_tool_argument(arguments.items[i]));
    become(&command);
}

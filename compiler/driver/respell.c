/* SPDX-License-Identifier: BSD-2-Clause */
#include "respell.h"

#include "fail.h"
#include "words.h"

#include <windows-path.h>

const char *respell_input(const char *name)
{
    struct windows_path path;

    if (windows_path_find(name, &path) == WINDOWS_PATH_AMBIGUOUS)
        fail("%s could be %s or %s, which differ only in letter case", name, path.found,
             path.rival);
    return path.found[0] == '\0' ? name : text_format("%s", path.found);
}

const char *respell_output(const char *name)
{
    size_t start = strlen(name);

    while (start > 0 && name[start - 1] != '/' && name[start - 1] != '\\')
        start--;
    if (start == 0)
        return name;
    return text_format("%s%s", respell_input(text_format("%.*s", (int)start, name)), name + start);
}

const char *respell_tool_argument(const char *argument)
{
    const char *backslash = strchr(argument, '\\');

    if (!backslash || text_after(argument, "-D"))
        return argument;

    /* The path follows "-Map=" or "-T". */
    const char *path = argument;
    if (argument[0] == '-') {
        const char *equals = memchr(argument, '=', (size_t)(backslash - argument));
        path = equals ? equals + 1 : argument + 2;
    }
    return text_format("%.*s%s", (int)(path - argument), argument, respell_output(path));
}

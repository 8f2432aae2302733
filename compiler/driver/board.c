/* SPDX-License-Identifier: BSD-2-Clause */
#include "board.h"

#include "fail.h"
#include "respell.h"
#include "temporary.h"
#include "toolset.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *find_folder(const char *name)
{
    if (strpbrk(name, "/\\"))
        return respell_input(name);

    const char *shipped = respell_input(toolset_path(text_format("boards/%s", name)));
    return access(shipped, F_OK) == 0 ? shipped : respell_input(text_format("./%s", name));
}

/* The linker checks the rest of the file. */
static const char *read_core(FILE *file, const char *path)
{
    const char *core = nullptr;
    char *line = nullptr;
    size_t capacity = 0;

    for (size_t number = 1; getline(&line, &capacity, file) >= 0; number++) {
        char *rest = line + strspn(line, "\xef\xbb\xbf");
        rest[strcspn(rest, "#")] = '\0';

        const char *key = strtok_r(rest, " \t\r\n", &rest);
        if (!key || !text_equal(key, "core"))
            continue;
        const char *value = strtok_r(nullptr, " \t\r\n", &rest);
        if (!value || !(text_equal(value, "cr16c") || text_equal(value, "cr16cplus")))
            fail("%s:%zu: the core must be cr16c or cr16cplus", path, number);
        core = text_equal(value, "cr16c") ? "cr16c" : "cr16cplus";
    }
    free(line);
    return core;
}

struct board find_board(const char *name)
{
    struct board board = { find_folder(name), nullptr };
    const char *path = text_format("%s/board.conf", board.folder);
    FILE *file = fopen(path, "r");

    if (!file)
        fail("-mboard=%s: cannot read %s: %s; the toolset's own boards are in %s", name, path,
             strerror(errno), toolset_path("boards"));
    board.core = read_core(file, path);
    fclose(file);
    return board;
}

static int is_source(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');

    return entry->d_name[0] != '.' && suffix &&
           (text_equal(suffix, ".c") || text_equal(suffix, ".sp"));
}

static void compile_source(const char *source, const char *object, const struct words *options)
{
    struct words command = {};

    words_add(&command, toolset_path("bin/crcc"));
    words_add_all(&command, options);
    words_add(&command, "-c");
    words_add(&command, source);
    words_add(&command, "-o");
    words_add(&command, object);
    if (!run(&command))
        fail("cannot compile the board's %s", source);
    free(command.items);
}

const char *build_board_library(const char *folder, const struct words *options, bool dry_run)
{
    struct dirent **sources;
    int count = scandir(folder, &sources, is_source, alphasort);

    if (count < 0)
        fail("cannot list %s: %s", folder, strerror(errno));
    if (count == 0)
        return nullptr;

    const char *archive = temporary_file("libboard.a");
    struct words archiver = tool_command("ar");

    words_add(&archiver, "rcs");
    words_add(&archiver, archive);
    for (int i = 0; i < count; i++) {
        const char *object = temporary_file(text_format("%s.o", sources[i]->d_name));

        compile_source(text_format("%s/%s", folder, sources[i]->d_name), object, options);
        words_add(&archiver, object);
    }
    if (!dry_run && !run(&archiver))
        fail("cannot make the library of the board in %s", folder);
    return archive;
}

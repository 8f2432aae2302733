/* SPDX-License-Identifier: BSD-2-Clause */
#include "temporary.h"

#include "fail.h"
#include "words.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *folder;
static struct words files;

static void remove_folder(void)
{
    for (size_t i = 0; i < files.count; i++)
        unlink(files.items[i]);
    rmdir(folder);
}

/* The order is that of manual 2.4, and GCC's. */
static const char *parent_folder(void)
{
    static const char *const variables[] = { "TMPDIR", "TMP", "TEMP" };

    for (size_t i = 0; i < sizeof variables / sizeof variables[0]; i++) {
        const char *value = getenv(variables[i]);

        if (value && access(value, W_OK | X_OK) == 0)
            return value;
    }
    return P_tmpdir;
}

const char *temporary_file(const char *name)
{
    if (!folder) {
        folder = text_format("%s/crccXXXXXX", parent_folder());
        if (!mkdtemp(folder))
            fail("cannot make a folder in %s: %s", parent_folder(), strerror(errno));
        atexit(remove_folder);
    }
    words_add(&files, text_format("%s/%s", folder, name));
    return files.items[files.count - 1];
}

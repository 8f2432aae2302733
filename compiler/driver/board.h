/* SPDX-License-Identifier: BSD-2-Clause */
/* Board folders, as docs/boards.md describes them. */
#ifndef DRIVER_BOARD_H
#define DRIVER_BOARD_H

#include "words.h"

struct board {
    const char *folder;
    const char *core; /* NULL if the board takes either. */
};

/* `name` is a path, a board of the toolset, or a folder in the current one. */
struct board find_board(const char *name);

/* Compiles the sources of the board in `folder` with `options` into an archive that lasts until
   this program exits.  Returns its path, or NULL if there are no sources. */
const char *build_board_library(const char *folder, const struct words *options, bool dry_run);

#endif

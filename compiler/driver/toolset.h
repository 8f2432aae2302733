/* SPDX-License-Identifier: BSD-2-Clause */
/* Where the toolset is, and running the GNU programs inside it. */
#ifndef DRIVER_TOOLSET_H
#define DRIVER_TOOLSET_H

#include "words.h"

/* Returns the path of `name` within the toolset: under $CRDIR, or else beside this program. */
const char *toolset_path(const char *name);

/* Starts a command line for the GNU program `tool`, such as "gcc" or "ld". */
struct words tool_command(const char *tool);

/* Replaces this process with `command`. */
[[noreturn]] void become(const struct words *command);

/* Runs `command` and returns whether it succeeded. */
bool run(const struct words *command);

#endif

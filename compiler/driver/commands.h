/* SPDX-License-Identifier: BSD-2-Clause */
/* The commands that this one program answers to. */
#ifndef DRIVER_COMMANDS_H
#define DRIVER_COMMANDS_H

#include "words.h"

/* crcc, or cr++ if `cxx_driver`. */
[[noreturn]] void compile(const struct words *arguments, bool cxx_driver);

/* crasm. */
[[noreturn]] void assemble(const struct words *arguments);

#endif

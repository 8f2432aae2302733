/* SPDX-License-Identifier: BSD-2-Clause */
/* C++ names as the source spells them.  A program that uses these links with -liberty. */
#ifndef CRKIT_CXX_NAMES_H
#define CRKIT_CXX_NAMES_H

#include "firmware.h"

/* Sets each C++ function's `source_name`, parameters included. */
void demangle_functions(struct firmware *firmware);

/* A new string such as "Motor::step", or null if `c_name` is no C++ name. */
char *qualified_name(const char *c_name);

#endif

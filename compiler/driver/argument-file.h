/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef DRIVER_ARGUMENT_FILE_H
#define DRIVER_ARGUMENT_FILE_H

#include "words.h"

/* Adds `argument` to `words`; for "@file", the arguments in that file (manual 2.3.1). */
void expand_argument(const char *argument, struct words *words);

#endif

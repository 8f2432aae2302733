/* SPDX-License-Identifier: BSD-2-Clause */
/* The syntax of argument files. */
#ifndef DRIVER_SPLIT_ARGUMENTS_H
#define DRIVER_SPLIT_ARGUMENTS_H

#include "words.h"

struct split_error {
    const char *cause; /* NULL if there was no error. */
    size_t line;
};

/* Splits the `length` bytes of `text` in place and adds the arguments to `words`.
   `text` must have room for one more byte. */
struct split_error split_arguments(char *text, size_t length, struct words *words);

#endif

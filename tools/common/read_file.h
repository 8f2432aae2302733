/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRKIT_READ_FILE_H
#define CRKIT_READ_FILE_H

#include "error.h"

#include <stddef.h>
#include <stdint.h>

/* The whole of a regular file of at most `max_bytes`, for the caller to free; null on failure. */
uint8_t *read_file(const char *path, size_t max_bytes, size_t *size, struct error *error);

#endif

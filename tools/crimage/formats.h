/* SPDX-License-Identifier: BSD-2-Clause */
/* The inputs that crimage writes for other programs, or as its own output. */
#ifndef CRIMAGE_FORMATS_H
#define CRIMAGE_FORMATS_H

#include "image.h"

#include <stdio.h>

/* A C source file, or with AS_HEADER its declarations. */
bool write_c(FILE *file, const struct image *image, const struct firmware *firmware,
             const struct options *options, struct error *error);
/* An ELF file of bare sections, for objcopy to turn into records. */
bool write_elf(FILE *file, const struct image *image, uint32_t entry, struct error *error);

#endif

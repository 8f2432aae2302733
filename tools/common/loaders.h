/* SPDX-License-Identifier: BSD-2-Clause */
/* What firmware.c and the reader of each format share. */
#ifndef CRKIT_LOADERS_H
#define CRKIT_LOADERS_H

#include "firmware.h"

bool load_elf(struct firmware *firmware, struct error *error);
bool load_ihex(struct firmware *firmware, struct error *error);
bool load_srec(struct firmware *firmware, struct error *error);

bool firmware_add_bytes(struct firmware *firmware, uint64_t address, const uint8_t *bytes,
                        size_t size, struct error *error);
/* Sort `functions`, keep one name an address, and give each an extent. */
void firmware_settle_functions(struct firmware *firmware);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRIMAGE_SERIAL_BOOT_H
#define CRIMAGE_SERIAL_BOOT_H

#include "options.h"

/* Send an image to the SC14441's boot ROM, which then runs it. */
bool send_image(const struct segment *image, const struct firmware *firmware,
                const struct options *options, struct error *error);

#endif

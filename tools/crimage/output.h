/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRIMAGE_OUTPUT_H
#define CRIMAGE_OUTPUT_H

#include "image.h"

/* No output appears or changes unless every one could be made. */
bool write_images(const struct images *images, const struct firmware *firmware,
                  const struct options *options, struct error *error);

#endif

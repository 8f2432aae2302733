/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

static struct descriptor_stream stream = {
    .file = { .flags = STREAM_DESCRIPTOR | __SWR,
              .put = __stream_put,
              .__write = __descriptor_write },
    .descriptor = STDERR_FILENO,
};

FILE *const stderr = &stream.file;

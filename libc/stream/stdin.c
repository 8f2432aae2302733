/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

static struct descriptor_stream stream = {
    .file = { .flags = STREAM_DESCRIPTOR | __SRD,
              .get = __descriptor_get,
              .put = __stream_put,
              .__write = __descriptor_write },
    .descriptor = STDIN_FILENO,
};

FILE *const stdin = &stream.file;

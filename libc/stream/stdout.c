/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

ROUTE_THROUGH_STDOUT;

static struct descriptor_stream stream = {
    .file = { .flags = STREAM_DESCRIPTOR | __SWR,
              .put = __stream_put,
              .__write = __descriptor_write },
    .descriptor = STDOUT_FILENO,
};

FILE *const stdout = &stream.file;

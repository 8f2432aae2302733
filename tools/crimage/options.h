/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRIMAGE_OPTIONS_H
#define CRIMAGE_OPTIONS_H

#include "firmware.h"

enum output_format { AS_UNKNOWN, AS_BINARY, AS_IHEX, AS_SREC, AS_C, AS_HEADER, AS_OBJECT };
enum check { NO_CHECK, CHECK_SUM, CHECK_CRC32 };

struct names {
    const char **at;
    size_t count;
};

struct options {
    const char *input, *output, *device;
    enum output_format format;

    struct names regions;
    bool split;

    bool has_fill, whole_region;
    uint8_t fill;
    uint32_t pad_to, align, max_fill;

    enum check check;
    const char *check_symbol, *check_from, *check_to;

    const char *array_name, *host_compiler;
    struct names symbols, host_flags;

    unsigned timeout_seconds;
};

/* Ends the process after --help and --version. */
bool read_options(struct options *options, int argc, char **argv, struct error *error);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
/* What a crcc or cr++ command line asks for (manual 2.3). */
#ifndef DRIVER_REQUEST_H
#define DRIVER_REQUEST_H

#include "words.h"

/* Where to stop.  Of several, the earliest wins. */
enum stage { STAGE_CHECK, STAGE_ASSEMBLY, STAGE_OBJECT, STAGE_LINK };

/* One argument for GCC.  Inputs and options share a list because their order matters in a link. */
struct argument {
    const char *text;
    const char *typed_name; /* For an input file, its name as the user gave it; else NULL. */
    const char *language; /* For an input that is not the linker's, GCC's name for its language. */
};

struct request {
    bool cxx_driver;
    struct argument *arguments;
    size_t argument_count;

    enum stage stage;
    bool has_output;
    bool has_link_input;
    bool has_source;

    /* Each is NULL unless given.  The first three are spelled as in sets.txt. */
    const char *core;
    const char *model;
    const char *optimisation;
    const char *board;

    bool float_emulation;
    bool conversion_warnings;
    bool keeps_assembly;
    bool keeps_comments;
    bool no_standard_includes;
    bool no_start_files;
    bool no_default_libraries;
    bool prints_paths;
    bool verbose;
    bool dry_run;
    bool help;
    bool version;
};

struct request parse_request(const struct words *words, bool cxx_driver);

#endif

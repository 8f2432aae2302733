/* SPDX-License-Identifier: BSD-2-Clause */
/* crcc and cr++: turn a request into GCC commands, with the toolset's headers and libraries. */
#include "commands.h"

#include "board.h"
#include "fail.h"
#include "help.h"
#include "library-set.h"
#include "output-name.h"
#include "request.h"
#include "toolset.h"

#include <stdlib.h>

static const char *choose_library_set(const struct request *request)
{
    const char *core = request->core ? request->core : "cr16c";
    const char *model = request->model ? request->model : "standard";
    const char *optimisation = request->optimisation ? request->optimisation : "O2";
    const char *set = find_library_set(core, model, optimisation);

    if (set)
        return set;
    if (find_library_set("cr16cplus", model, optimisation))
        fail("-mdata-model=%s needs -mcr16cplus", model);
    fail("-mdata-model=%s: the data models are standard, near and far", model);
}

/* Replaces the board's name in `request` with its folder, and adopts its core. */
static void resolve_board(struct request *request)
{
    struct board board = find_board(request->board);

    if (board.core && request->core && !text_equal(request->core, board.core))
        fail("-m%s does not suit board %s, whose core is %s", request->core, request->board,
             board.core);
    if (board.core)
        request->core = board.core;
    request->board = board.folder;
}

static struct words start_command(const struct request *request)
{
    struct words command = tool_command("gcc");

    words_add(&command, text_format("-specs=%s", toolset_path("libexec/crkit/crcc.specs")));
    if (request->conversion_warnings)
        words_add(&command, "-Kconversion");
    if (request->core)
        words_add(&command, text_format("-m%s", request->core));
    /* Keep main.s, not a-main.s. */
    if (request->keeps_assembly && request->stage == STAGE_LINK) {
        words_add(&command, "-dumpbase");
        words_add(&command, "");
    }
    return command;
}

static void add_argument(struct words *command, const struct argument *argument)
{
    if (argument->typed_name) {
        words_add(command, "-x");
        words_add(command, argument->language ? argument->language : "none");
    }
    words_add(command, argument->text);
}

static void add_include_folders(struct words *command, const struct request *request)
{
    if (request->no_standard_includes)
        return;
    words_add(command, "-idirafter");
    words_add(command, text_format("%s/include",
                                   request->board ? request->board : toolset_path("boards/sim")));
    words_add(command, "-idirafter");
    words_add(command, toolset_path("include"));
}

static void add_linker_option(struct words *command, const char *option, const char *value)
{
    /* -Wl would split a path at its commas, and a plain -L would overtake the user's -Wl,-L. */
    words_add(command, "-Xlinker");
    words_add(command, text_format("%s%s", option, value));
}

static void add_board(struct words *command, const struct request *request)
{
    struct words options = {};

    words_add(&options, "-Os");
    words_add(&options, "-g");
    words_add(&options, text_format("-mboard=%s", request->board));
    if (request->core)
        words_add(&options, text_format("-m%s", request->core));
    if (request->model)
        words_add(&options, text_format("-mdata-model=%s", request->model));
    if (request->verbose || request->dry_run)
        words_add(&options, request->dry_run ? "-###" : "-v");

    const char *library = build_board_library(request->board, &options, request->dry_run);
    add_linker_option(command, "--board=", request->board);
    if (library)
        add_linker_option(command, "--board-library=", library);
    free(options.items);
}

static void add_link_options(struct words *command, const struct request *request, const char *set)
{
    /* With nothing to go by, the linker chooses the set that the objects were compiled for. */
    if (request->has_source || request->core || request->model || request->optimisation)
        add_linker_option(command, "-L", toolset_path(set));
    if (request->board)
        add_board(command, request);
    if (!request->no_start_files)
        words_add(command, "-lstart");
    if (request->no_default_libraries)
        return;
    if (request->cxx_driver)
        words_add(command, "-lstdc++");
    words_add(command, "-lc");
    words_add(command, request->float_emulation ? "-lhfp" : "-ld");
}

/* GCC names an output after the file that it opens, but a makefile expects the name it typed. */
static bool needs_output_names(const struct request *request)
{
    if (request->has_output || (request->stage != STAGE_ASSEMBLY && request->stage != STAGE_OBJECT))
        return false;
    for (size_t i = 0; i < request->argument_count; i++) {
        const struct argument *input = &request->arguments[i];

        if (input->language &&
            !text_equal(output_name(input->typed_name, ""), output_name(input->text, "")))
            return true;
    }
    return false;
}

[[noreturn]] static void compile_each_source(const struct words *start,
                                             const struct request *request)
{
    struct words options = {};
    bool succeeded = true;

    words_add_all(&options, start);
    for (size_t i = 0; i < request->argument_count; i++)
        if (!request->arguments[i].typed_name)
            add_argument(&options, &request->arguments[i]);
    add_include_folders(&options, request);

    for (size_t i = 0; i < request->argument_count; i++) {
        const struct argument *input = &request->arguments[i];
        struct words command = {};

        if (!input->typed_name)
            continue;
        words_add_all(&command, &options);
        add_argument(&command, input);
        words_add(&command, "-o");
        words_add(&command,
                  output_name(input->typed_name, request->stage == STAGE_OBJECT ? ".o" : ".s"));
        succeeded &= run(&command);
        free(command.items);
    }
    exit(succeeded ? EXIT_SUCCESS : EXIT_FAILURE);
}

void compile(const struct words *arguments, bool cxx_driver)
{
    struct request request = parse_request(arguments, cxx_driver);

    if (request.help) {
        print_help(cxx_driver);
        exit(EXIT_SUCCESS);
    }
    if (request.version || request.verbose || request.dry_run)
        print_version(request.version ? stdout : stderr);
    if (request.board)
        resolve_board(&request);

    struct words command = start_command(&request);
    const char *set = choose_library_set(&request);

    if (request.prints_paths)
        words_add(&command, text_format("-B%s/", toolset_path(set)));
    if (needs_output_names(&request))
        compile_each_source(&command, &request);
    for (size_t i = 0; i < request.argument_count; i++)
        add_argument(&command, &request.arguments[i]);
    add_include_folders(&command, &request);
    if (request.stage != STAGE_LINK || !request.has_link_input)
        become(&command);
    add_link_options(&command, &request, set);
    /* Stay, to remove the board's library. */
    exit(run(&command) ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "request.h"

#include "fail.h"
#include "language.h"
#include "respell.h"
#include "valued-option.h"

#include <stdlib.h>
#include <string.h>

static const struct valued_option valued_options[] = {
    { "-o", VALUE_OUTPUT_PATH, false },
    { "-MF", VALUE_OUTPUT_PATH, false },
    { "-aux-info", VALUE_OUTPUT_PATH, true },
    { "-I", VALUE_INPUT_PATH, false },
    { "-L", VALUE_INPUT_PATH, false },
    { "-B", VALUE_INPUT_PATH, false },
    { "-isystem", VALUE_INPUT_PATH, false },
    { "-iquote", VALUE_INPUT_PATH, false },
    { "-idirafter", VALUE_INPUT_PATH, false },
    { "-include", VALUE_INPUT_PATH, false },
    { "-imacros", VALUE_INPUT_PATH, false },
    { "-Ttext", VALUE_TEXT, true },
    { "-Tdata", VALUE_TEXT, true },
    { "-Tbss", VALUE_TEXT, true },
    { "-T", VALUE_INPUT_PATH, false },
    { "-Xlinker", VALUE_TOOL_ARGUMENT, true },
    { "-Xassembler", VALUE_TOOL_ARGUMENT, true },
    { "-Xpreprocessor", VALUE_TOOL_ARGUMENT, true },
    { "-x", VALUE_TEXT, false },
    { "-l", VALUE_TEXT, false },
    { "-D", VALUE_TEXT, true },
    { "-U", VALUE_TEXT, true },
    { "-A", VALUE_TEXT, true },
    { "-u", VALUE_TEXT, true },
    { "-e", VALUE_TEXT, true },
    { "-z", VALUE_TEXT, true },
    { "-MT", VALUE_TEXT, true },
    { "-MQ", VALUE_TEXT, true },
    { "-iprefix", VALUE_TEXT, true },
    { "-iwithprefix", VALUE_TEXT, true },
    { "-iwithprefixbefore", VALUE_TEXT, true },
    { "-isysroot", VALUE_TEXT, true },
    { "-dumpbase", VALUE_TEXT, true },
    { "-dumpbase-ext", VALUE_TEXT, true },
    { "-dumpdir", VALUE_TEXT, true },
    { "-specs", VALUE_TEXT, true },
    { "-wrapper", VALUE_TEXT, true },
    { "--param", VALUE_TEXT, true },
    { "--sysroot", VALUE_TEXT, true },
    { nullptr, VALUE_TEXT, false },
};

/* Options that GCC knows by another name.  crcc.specs gives the -K ones their meaning. */
static const struct {
    const char *ours, *gcc;
} renamed_options[] = {
    { "-Gdc", "-fcommon" },
    { "-Gds", "-fno-common" },
    { "--keep_asm", "-Kkeep-asm" },
    { "--c_src_interlist", "-Kinterlist" },
    { "-fglobal-std", "-Kglobal-std" },
    /* Makefiles for the old GNU compiler have these.  Its helpers are in our libc. */
    { "-mdata-model=medium", "-mdata-model=standard" },
    { "-print-libgcc-file-name", "-print-file-name=libc.a" },
};

/* Is `word` in `list`, which ends with a null pointer? */
static bool is_among(const char *word, const char *const *list)
{
    while (*list && !text_equal(word, *list))
        list++;
    return *list != nullptr;
}

#define IS_ONE_OF(word, ...) is_among(word, (const char *const[]){ __VA_ARGS__, nullptr })

static void add_option(struct request *request, const char *text)
{
    request->arguments[request->argument_count++] = (struct argument){ text, nullptr, nullptr };
}

static void add_input(struct request *request, const char *name, const char *forced_language)
{
    const char *path = respell_input(name);
    const char *language = forced_language;

    if (!language)
        language = input_language(name, path, request->cxx_driver);
    request->arguments[request->argument_count++] = (struct argument){ path, name, language };
    request->has_source |= language != nullptr;
    /* A header is only precompiled. */
    request->has_link_input |= !language || !strstr(language, "-header");
}

/* Respells each part of "-Wl,-T,scripts\app.def". */
static const char *respell_phase_options(const char *option)
{
    char *result = text_format("%s", option);
    char *rest = text_format("%s", option);
    char *end = result;

    /* Respelling never makes a name longer. */
    while (rest) {
        end = stpcpy(end, respell_tool_argument(strsep(&rest, ",")));
        if (rest)
            *end++ = ',';
    }
    return result;
}

static void stop_at(struct request *request, enum stage stage)
{
    if (stage < request->stage)
        request->stage = stage;
}

static void choose_core(struct request *request, const char *core)
{
    if (request->core && !text_equal(request->core, core))
        fail("-m%s and -m%s cannot be used together: choose one core", request->core, core);
    request->core = core;
}

/* Notes an option that GCC gets as well. */
static void observe_option(struct request *request, const char *option)
{
    const char *value;

    if (IS_ONE_OF(option, "-E", "-M", "-MM", "-fsyntax-only"))
        stop_at(request, STAGE_CHECK);
    else if (text_equal(option, "-S"))
        stop_at(request, STAGE_ASSEMBLY);
    else if (text_equal(option, "-c"))
        stop_at(request, STAGE_OBJECT);
    else if ((value = text_after(option, "-mdata-model=")) != nullptr)
        request->model = value;
    else if (text_after(option, "-O"))
        request->optimisation = IS_ONE_OF(option, "-Os", "-Oz") ? "Os" : "O2";
    else if (IS_ONE_OF(option, "-nostdlib", "-r"))
        request->no_start_files = request->no_default_libraries = true;
    else if (text_equal(option, "-nostartfiles"))
        request->no_start_files = true;
    else if (IS_ONE_OF(option, "-nodefaultlibs", "-nolibc"))
        request->no_default_libraries = true;
    else if (text_after(option, "-print-"))
        request->prints_paths = true;
    else if (IS_ONE_OF(option, "-Kkeep-asm", "-Kinterlist"))
        request->keeps_assembly = true;
    else if (text_equal(option, "-C"))
        request->keeps_comments = true;
    else if (text_equal(option, "-nostdinc"))
        request->no_standard_includes = true;
    else if (text_equal(option, "-v"))
        request->verbose = true;
    else if (text_equal(option, "-###"))
        request->dry_run = true;
    else if (text_equal(option, "--version"))
        request->version = true;
    else if (text_equal(option, "-Wno-conversion"))
        request->conversion_warnings = false;
    else if (IS_ONE_OF(option, "-fexceptions", "-fnon-call-exceptions"))
        fail("%s: this toolset does not support exceptions", option);
    else if (text_equal(option, "-frtti"))
        fail("%s: this toolset does not support run-time type identification", option);
}

/* Notes an option that does not go to GCC as it stands.  Returns false for any other. */
static bool take_own_option(struct request *request, const char *option)
{
    const char *board = text_after(option, "-mboard=");

    if (board)
        request->board = board;
    else if (IS_ONE_OF(option, "-mcr16c", "-mcr16cplus"))
        choose_core(request, text_after(option, "-m"));
    else if (text_equal(option, "-KFemulation"))
        request->float_emulation = true;
    else if (text_equal(option, "-Wconversion"))
        request->conversion_warnings = true;
    else if (text_equal(option, "--help"))
        request->help = true;
    else /* The bit instructions are always used. */
        return text_equal(option, "-mbit-ops");
    return true;
}

static const char *translate_option(const char *option)
{
    for (size_t i = 0; i < sizeof renamed_options / sizeof renamed_options[0]; i++)
        if (text_equal(option, renamed_options[i].ours))
            return renamed_options[i].gcc;
    if (text_after(option, "-Wl,") || text_after(option, "-Wa,") || text_after(option, "-Wp,"))
        return respell_phase_options(option);
    return option;
}

/* Keeps a joined value joined, as in "-Ttext=0" and "-I-". */
static void add_valued_option(struct request *request, struct option_value option, bool joined)
{
    request->has_output |= text_equal(option.name, "-o");
    request->has_link_input |= text_equal(option.name, "-l");
    if (joined) {
        add_option(request, text_format("%s%s", option.name, option.value));
        return;
    }
    add_option(request, option.name);
    add_option(request, option.value);
}

struct request parse_request(const struct words *words, bool cxx_driver)
{
    struct request request = { .cxx_driver = cxx_driver, .stage = STAGE_LINK };
    const char *forced_language = nullptr;

    request.arguments = calloc(words->count + 1, sizeof *request.arguments);
    if (!request.arguments)
        fail("out of memory");

    for (size_t i = 0; i < words->count; i++) {
        size_t first = i;
        const char *word = words->items[i];
        struct option_value option = take_valued_option(valued_options, words, &i);

        if (option.name) {
            if (text_equal(option.name, "-x"))
                forced_language = text_equal(option.value, "none") ? nullptr : option.value;
            add_valued_option(&request, option, i == first);
        } else if (word[0] != '-' || word[1] == '\0') {
            add_input(&request, word, forced_language);
        } else if (!take_own_option(&request, word)) {
            word = translate_option(word);
            observe_option(&request, word);
            add_option(&request, word);
        }
    }
    if (request.keeps_comments && request.stage != STAGE_CHECK)
        fail("-C can be used only with -E");
    return request;
}

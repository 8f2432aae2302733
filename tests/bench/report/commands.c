/* SPDX-License-Identifier: BSD-2-Clause */
#include "commands.h"

#include "options.h"

static const char *library_folder(const struct trial *trial, enum library library)
{
    return text(PEER_LIBRARIES "/%s/%s", trial->core, library == NEWLIB ? "newlib" : "picolibc");
}

static struct words driver(const struct trial *trial)
{
    struct words command = {};
    bool is_ours = trial->toolchain->library == OURS;
    add_word(&command, is_ours ? options.compiler : PEER_COMPILER "/bin/cr16-elf-gcc");
    add_split(&command, text("-m%s -%s", trial->core, trial->level));
    if (is_ours) {
        add_word(&command, "-KFemulation");
        add_words(&command, options.flags);
    }
    return command;
}

struct words compile_command(const struct trial *trial)
{
    const struct toolchain *toolchain = trial->toolchain;
    struct words command = driver(trial);
    add_split(&command, "-c -std=gnu11");
    add_words(&command, trial->program->flags);
    if (toolchain->library != OURS)
        add_split(&command, text("-ffunction-sections -fdata-sections -isystem %s/include %s",
                                 library_folder(trial, toolchain->library),
                                 toolchain->bit_ops ? "-mbit-ops" : ""));
    else if (options.hot_functions)
        add_word(&command, "-save-temps=obj");
    return command;
}

struct words link_command(const struct trial *trial, struct words inputs, const char *output)
{
    const struct toolchain *toolchain = trial->toolchain;
    struct words command = driver(trial);
    add_words(&command, inputs);
    add_word(&command, "-o");
    add_word(&command, output);
    if (toolchain->library == OURS)
        return command;

    /* Start-up, the linker script and the system calls are newlib's with either library. */
    const char *library = library_folder(trial, toolchain->library);
    add_split(&command, text("-msim -Wl,--gc-sections %s -B" PEER_COMPILER "/%s -L%s/lib -B%s/lib "
                             "%s/lib/system.o -lm",
                             toolchain->relax ? "-Wl,--relax" : "", trial->core, library,
                             library_folder(trial, NEWLIB), library));
    if (toolchain->library == PICOLIBC) {
        add_word(&command,
                 "-Wl,--defsym=___heap_start=__HEAP_START,--defsym=___heap_end=__HEAP_MAX");
        add_words(&command, trial->program->picolibc_flags);
    }
    return command;
}

struct words simulate_command(const struct trial *trial, const char *figures)
{
    struct words command = {};
    add_split(&command, TOOLSET_BIN "crsim --no-exit-file --max-cycles 1000000000 --function *");
    if (trial->toolchain->library != OURS)
        add_split(&command, text("--newlib --core %s", trial->core));
    add_word(&command, "--figures");
    add_word(&command, figures);
    add_word(&command, trial->elf);
    return command;
}

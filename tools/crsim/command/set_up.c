/* SPDX-License-Identifier: BSD-2-Clause */
/* From options to a machine at reset. */
#include "command.h"

#include "../../common/cxx_names.h"
#include "../../common/read_file.h"

#include <elf.h>
#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool read_board(const char *path, struct board *board, struct error *error)
{
    size_t size = 0;
    uint8_t *bytes = read_file(path, FIRMWARE_MAX_FILE_BYTES, &size, error);
    bool done = false;

    if (!bytes)
        return false;
    if (size >= SELFMAG && memcmp(bytes, ELFMAG, SELFMAG) == 0) {
        struct firmware *donor = firmware_parse(path, bytes, size, FORMAT_ELF, 0, error);
        done = donor;
        if (donor)
            *board = donor->board;
        firmware_free(donor);
    } else {
        done = board_parse(board, (const char *)bytes, size, path, error);
    }
    free(bytes);
    return done && (board->region_count > 0 || fail(error, "%s: names no memory region", path));
}

/* newlib's start-up code leaves this to the loader. */
static void clear_blanks(struct crsim *sim)
{
    for (size_t i = 0; i < sim->firmware->blank_count; i++) {
        const struct segment *blank = &sim->firmware->blanks[i];
        uint8_t *bytes = memory_at(sim, blank->address, blank->size, CRSIM_WRITE);
        if (bytes)
            memset(bytes, 0, blank->size);
    }
}

static bool set_up_host(struct host *host, const struct options *options, struct error *error)
{
    host->newlib = options->newlib;
    host->arguments = options->arguments;
    host->argument_count = options->argument_count;
    host->all_variables = options->all_variables;
    for (size_t i = 0; i < options->variable_count; i++)
        host_allow_variable(host, options->variables[i]);
    for (size_t i = 0; i < options->directory_count; i++)
        if (!host_allow_directory(host, options->directories[i], error))
            return false;
    return host_allow_directory(host, ".", error);
}

struct crsim *set_up_machine(const struct options *options)
{
    struct error error;
    struct firmware *firmware =
        firmware_read(options->arguments[0], options->is_binary ? FORMAT_BINARY : FORMAT_BY_CONTENT,
                      options->base, &error);

    if (!firmware ||
        (options->board_path && !read_board(options->board_path, &firmware->board, &error)))
        errx(STATUS_OWN_FAILURE, "%s", error.text);
    if (options->has_core)
        firmware->board.core = options->core;
    demangle_functions(firmware);

    struct crsim *sim = crsim_create(firmware, &error);
    if (!sim || !set_up_host(&sim->host, options, &error))
        errx(STATUS_OWN_FAILURE, "%s", error.text);
    for (size_t i = 0; i < options->register_count; i++)
        if (!attach_plain_registers(sim, options->registers[i]))
            errx(STATUS_OWN_FAILURE,
                 "the registers at 0x%06" PRIx32 " overlap others, or pass the limit of %d ranges",
                 options->registers[i].base, MAX_IO_RANGES);
    sim->traps_faults = options->traps_faults;
    if (options->newlib)
        clear_blanks(sim);
    return sim;
}

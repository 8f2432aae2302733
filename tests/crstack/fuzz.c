/* SPDX-License-Identifier: BSD-2-Clause */
/* The whole of crstack.  An input that begins as an ELF file is the program, analysed with the
   hints in seed.hints; any other is the hints for seed.x. */
#include "flow.h"
#include "hints.h"
#include "read_file.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void analyse(const struct firmware *firmware, const struct hint_file *hints)
{
    struct error error;
    struct program program;
    if (load_program(&program, firmware, &error) && read_hints(&program, hints, &error) &&
        read_routines(&program, &error))
        report(stdout, &program, nullptr);
    free_program(&program);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct firmware *seed;
    static struct hint_file seed_hints = { .path = "seed.hints", .is_ours = true };
    struct error error;
    if (!seed) {
        seed = firmware_read("seed.x", FORMAT_ELF, 0, &error);
        seed_hints.text =
            (char *)read_file(seed_hints.path, HINTS_MAX_BYTES, &seed_hints.size, &error);
        if (!seed || !seed_hints.text)
            abort();
    }

    if (size < 4 || memcmp(data, "\177ELF", 4) != 0) {
        analyse(seed, &(struct hint_file){ "input", (const char *)data, size, false });
        return 0;
    }
    struct firmware *firmware = firmware_parse("input", data, size, FORMAT_ELF, 0, &error);
    if (firmware)
        analyse(firmware, &seed_hints);
    firmware_free(firmware);
    return 0;
}

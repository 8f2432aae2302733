/* SPDX-License-Identifier: BSD-2-Clause */
/* ELF, Intel HEX and S-record files: loaded, run briefly with no files, and reported on. */
#include "../fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error;
    struct firmware *firmware = firmware_parse("input", data, size, FORMAT_BY_CONTENT, 0, &error);
    struct crsim *sim = firmware ? crsim_create(firmware, &error) : nullptr;

    if (sim) {
        run_measured(sim, 400);
    }
    crsim_close(sim);
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Board records, and memory on the boards that they describe. */
#include "../fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error;
    struct firmware *firmware =
        firmware_parse("input", (uint8_t[]){ 0 }, 1, FORMAT_BINARY, 0, &error);

    if (!board_parse(&firmware->board, (const char *)data, size, "input", &error)) {
        firmware_free(firmware);
        return 0;
    }

    struct crsim *sim = crsim_create(firmware, &error);
    for (size_t i = 0; sim && i < firmware->board.region_count; i++) {
        const struct region *region = &firmware->board.regions[i];
        const uint32_t edges[] = { region->origin - 1, region->origin,
                                   region->origin + region->length - 1,
                                   region->origin + region->length };
        for (size_t j = 0; j < sizeof edges / sizeof *edges; j++) {
            uint8_t byte = 0;
            if (crsim_read(sim, edges[j], &byte, 1) !=
                !!board_region_at(&firmware->board, edges[j]))
                abort();
        }
    }
    crsim_close(sim);
    return 0;
}

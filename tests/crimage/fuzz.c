/* SPDX-License-Identifier: BSD-2-Clause */
/* Making an image of any program.  The last two bytes of an input choose the options. */
#include "formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct options choose_options(uint8_t a, uint8_t b)
{
    static const char *regions[] = { "rom", "table" }, *symbols[] = { "digits" };
    return (struct options){
        .input = "input",
        .format = a & 1 ? AS_C : AS_IHEX,
        .regions = { regions, (a >> 1 & 3) % 3 },
        .split = a & 8,
        .whole_region = a & 16,
        .pad_to = a & 32 ? b : 0,
        .align = a & 64 ? b : 0,
        .max_fill = 4096,
        .check = (enum check)(b % 3),
        .check_symbol = b & 4   ? "crc"
                        : b & 8 ? "sum"
                                : "last_long",
        .check_from = a & 128 ? "digits" : nullptr,
        .check_to = "last_long",
        .array_name = "image",
        .symbols = { symbols, 1 },
    };
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    struct error error;
    struct images images = {};
    struct options options = choose_options(data[size - 2], data[size - 1]);
    struct firmware *firmware =
        firmware_parse("input", data, size - 2, FORMAT_BY_CONTENT, 0, &error);
    for (size_t i = 0; firmware && i < firmware->board.region_count; i++)
        options.whole_region &= firmware->board.regions[i].length < 1 << 16; /* only for speed */
    if (firmware && make_images(&images, firmware, &options, &error) &&
        (options.check == NO_CHECK || patch_check(&images, firmware, &options, &error)) &&
        options.format == AS_C)
        write_c(stdout, &images.at[0], firmware, &options, &error);
    free_images(&images);
    firmware_free(firmware);
    return 0;
}

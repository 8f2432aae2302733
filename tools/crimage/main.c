/* SPDX-License-Identifier: BSD-2-Clause */
/* crimage: ROM images of a linked program. */
#include "image.h"
#include "output.h"
#include "serial_boot.h"

#include <stdio.h>

static bool convert(const struct options *options, struct error *error)
{
    struct firmware *firmware = firmware_read(options->input, FORMAT_BY_CONTENT, 0, error);
    struct images images = {};
    bool is_done = firmware && make_images(&images, firmware, options, error) &&
                   (options->check == NO_CHECK || patch_check(&images, firmware, options, error)) &&
                   (options->device ? send_image(images.at[0].pieces, firmware, options, error)
                                    : write_images(&images, firmware, options, error));
    free_images(&images);
    firmware_free(firmware);
    return is_done;
}

int main(int argc, char **argv)
{
    static struct options options;
    struct error error;
    if (read_options(&options, argc, argv, &error) && convert(&options, &error))
        return 0;
    fprintf(stderr, "crimage: %s\n", error.text);
    return 1;
}

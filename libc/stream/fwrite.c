/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

size_t fwrite(const void *data, size_t item_bytes, size_t count, FILE *file)
{
    return whole_items(count, item_bytes, __stream_write(data, item_bytes * count, file));
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "devices.h"

#include "../../common/allocate.h"
#include "../core/little_endian.h"

#include <inttypes.h>
#include <stdio.h>

struct plain_device {
    struct crsim *sim;
    struct plain_registers description;
    uint8_t bytes[];
};

static void log_access(const struct plain_device *plain, const char *verb, uint32_t offset,
                       unsigned size, uint16_t value)
{
    const struct crsim *sim = plain->sim;

    if (plain->description.is_logged)
        fprintf(stderr, "crsim: %s 0x%06" PRIx32 " = 0x%0*x at %s\n", verb,
                plain->description.base + offset, 2 * (int)size, value,
                place_of(sim, sim->access_pc).text);
}

static uint16_t read_register(void *device, uint32_t offset, unsigned size)
{
    const struct plain_device *plain = device;
    uint16_t value = (uint16_t)load_little(plain->bytes + offset, size);

    log_access(plain, "read", offset, size, value);
    return value;
}

static void write_register(void *device, uint32_t offset, unsigned size, uint16_t value)
{
    struct plain_device *plain = device;

    log_access(plain, "write", offset, size, value);
    if (!plain->description.is_fixed)
        store_little(plain->bytes + offset, size, value);
}

bool attach_plain_registers(struct crsim *sim, struct plain_registers description)
{
    struct plain_device *plain = allocate(1, sizeof *plain + description.size);

    plain->sim = sim;
    plain->description = description;
    if (description.is_fixed)
        store_little(plain->bytes, description.size, description.value);
    return io_add_range(sim, (struct io_range){ description.base, description.size, read_register,
                                                write_register, nullptr, plain });
}

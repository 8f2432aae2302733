/* SPDX-License-Identifier: BSD-2-Clause */
/* The address space is one sparse host mapping.  A granule gets its junk, and its permissions,
   when it is first touched, so a large memory costs nothing at start-up. */
#include "op.h"

#include "../../common/allocate.h"

#include <inttypes.h>
#include <string.h>

#define SPACE_BYTES ((size_t)1 << 32)
/* An access that starts at the last address may run past it. */
#define MAPPED_BYTES (SPACE_BYTES + GRANULE_BYTES)
#define GRANULE_COUNT (SPACE_BYTES >> GRANULE_SHIFT)
#define OP_INDEX_BYTES (CODE_SPACE_BYTES / 2 * sizeof(uint32_t))

void memory_create(struct crsim *sim)
{
    sim->bytes = allocate_sparse(MAPPED_BYTES);
    sim->granules = allocate_sparse(GRANULE_COUNT);
    sim->op_index = allocate_sparse(OP_INDEX_BYTES);
    sim->ops = allocate_sparse(MAX_OPS * sizeof *sim->ops);
    sim->op_count = 1;
}

void memory_destroy(struct crsim *sim)
{
    free_sparse(sim->bytes, MAPPED_BYTES);
    free_sparse(sim->granules, GRANULE_COUNT);
    free_sparse(sim->op_index, OP_INDEX_BYTES);
    free_sparse(sim->ops, MAX_OPS * sizeof *sim->ops);
}

/* The same on every run, and never zero. */
static uint8_t junk_at(uint32_t address)
{
    uint32_t hash = (address + 1) * 0x9E3779B1U;
    return (uint8_t)(((hash ^ hash >> 15) * 0x85EBCA6BU >> 24) % 255 + 1);
}

/* What the guest may do at an address, and for how many bytes from there on. */
static unsigned rights_at(const struct crsim *sim, uint32_t address, uint64_t *extent)
{
    const struct region *region = board_region_at(&sim->firmware->board, address);

    if (!region)
        return 0;
    *extent = (uint64_t)region->origin + region->length - address;
    return region->is_ram ? CRSIM_READ | CRSIM_WRITE : CRSIM_READ;
}

static void fill(struct crsim *sim, uint32_t start)
{
    enum { ERASED_ROM = 0xFF };
    uint64_t extent = 0;
    unsigned rights = 0;

    for (uint32_t i = 0; i < GRANULE_BYTES; i++, extent -= extent > 0) {
        if (extent == 0)
            rights = rights_at(sim, start + i, &extent);
        sim->bytes[start + i] = rights & CRSIM_WRITE ? junk_at(start + i) : ERASED_ROM;
    }
}

static unsigned direct_rights(const struct crsim *sim, uint32_t start)
{
    uint64_t extent = 0;
    unsigned rights = rights_at(sim, start, &extent);

    if (extent < GRANULE_BYTES || io_range_over(sim, start, GRANULE_BYTES))
        return 0;
    for (size_t i = 0; i < sim->watchpoint_count; i++)
        if (overlaps(start, GRANULE_BYTES, sim->watchpoints[i].address, sim->watchpoints[i].size))
            return 0;
    return sim->granules[start >> GRANULE_SHIFT] & GRANULE_CODE ? rights & CRSIM_READ : rights;
}

/* How many of the bytes, from the first on, allow this kind of access. */
static uint64_t allowed_bytes(const struct crsim *sim, uint32_t address, uint64_t size,
                              unsigned kind)
{
    uint64_t done = 0;

    while (done < size && address + done < SPACE_BYTES) {
        uint64_t extent = 0;
        unsigned rights = rights_at(sim, (uint32_t)(address + done), &extent);
        if (!rights || kind & ~rights)
            break;
        done += extent;
    }
    return done;
}

uint8_t *memory_at(struct crsim *sim, uint32_t address, size_t size, unsigned kind)
{
    unsigned flags = 0;

    if (size == 0)
        return sim->bytes;
    if (allowed_bytes(sim, address, size, kind) < size)
        return nullptr;
    for (size_t i = address >> GRANULE_SHIFT; i <= (address + size - 1) >> GRANULE_SHIFT; i++) {
        uint32_t start = (uint32_t)(i << GRANULE_SHIFT);
        if (!(sim->granules[i] & GRANULE_FILLED))
            fill(sim, start);
        if (!(sim->granules[i] & (kind & CRSIM_WRITE ? CRSIM_WRITE : CRSIM_READ)))
            sim->granules[i] |= GRANULE_FILLED | direct_rights(sim, start);
        flags |= sim->granules[i];
    }
    if (kind & CRSIM_WRITE && flags & GRANULE_CODE)
        code_changes(sim, address, (uint32_t)size);
    return sim->bytes + address;
}

void memory_withdraw(struct crsim *sim, uint32_t address, uint32_t size)
{
    size_t last = ((size_t)address + size - 1) >> GRANULE_SHIFT;

    for (size_t i = address >> GRANULE_SHIFT; i <= last && i < GRANULE_COUNT; i++)
        if (sim->granules[i])
            sim->granules[i] &= ~(CRSIM_READ | CRSIM_WRITE);
}

void stop_at_bad_access(struct crsim *sim, struct access access)
{
    uint32_t address =
        access.address + (uint32_t)allowed_bytes(sim, access.address, access.size, access.kind);
    const struct region *region = board_region_at(&sim->firmware->board, address);

    sim->stop_address = address;
    stop_run(sim, CRSIM_BAD_ACCESS, sim->pc, "%s 0x%06" PRIx32 ", %s,",
             access.kind & CRSIM_WRITE ? "write to" : "read of", address,
             region && !region->is_ram ? "which is ROM" : "where there is no memory");
}

bool crsim_read(struct crsim *sim, uint32_t address, void *bytes, size_t size)
{
    const uint8_t *source = memory_at(sim, address, size, CRSIM_READ);

    if (source)
        memcpy(bytes, source, size);
    return source;
}

bool crsim_write(struct crsim *sim, uint32_t address, const void *bytes, size_t size)
{
    uint8_t *dest = memory_at(sim, address, size, CRSIM_READ);

    if (!dest)
        return false;
    if (sim->op_count > 1)
        code_changes(sim, address, (uint32_t)size);
    memcpy(dest, bytes, size);
    return true;
}

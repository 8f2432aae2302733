/* SPDX-License-Identifier: BSD-2-Clause */
/* The wire format of virtual I/O: the service in r0, and arguments in r2-r5. */
#include "../core/machine.h"

#include "../core/little_endian.h"

#include <errno.h>
#include <limits.h>
#include <time.h>

enum service {
    SERVICE_TIME = 0x300,
    SERVICE_OPEN = 0x401,
    SERVICE_CLOSE,
    SERVICE_READ,
    SERVICE_WRITE,
    SERVICE_LSEEK,
    SERVICE_RENAME,
    SERVICE_UNLINK,
    SERVICE_GETENV,
    SERVICE_EXIT = 0x410,
    SERVICE_ARGUMENTS = 0x420,
    SERVICE_CYCLES,
    SERVICE_UNHANDLED = 0x500, /* plus the vector, or alone for the last exception */
    SERVICE_UNHANDLED_LAST = 0x57F
};

enum { GPR_ERRNO = 4, GPR_BYTES_NEEDED = 5 };

/* picolibc and newlib share the classic numbers with the host; a few later ones differ. */
static uint16_t guest_errno(int host)
{
    switch (host) {
    case ENOSYS:
        return 88;
    case ENOTEMPTY:
        return 90;
    case ENAMETOOLONG:
        return 91;
    case ELOOP:
        return 92;
    case EDQUOT:
        return 132;
    case EOVERFLOW:
        return 139;
    default:
        return host <= ERANGE ? (uint16_t)host : EIO;
    }
}

static void reply(struct crsim *sim, int32_t result)
{
    if (result < 0)
        sim->slots[GPR_ERRNO] = guest_errno(-result);
    sim->slots[0] = result < 0 ? 0xFFFF : (uint32_t)result;
}

/* Copy a string of fewer than PATH_MAX bytes; returns 0 or a negated errno. */
static int32_t get_string(struct crsim *sim, unsigned pair, char *text)
{
    uint32_t address = get_pair(sim, pair);

    for (uint32_t i = 0; i < PATH_MAX; i++) {
        if (!crsim_read(sim, address + i, &text[i], 1))
            return -EFAULT;
        if (text[i] == '\0')
            return 0;
    }
    return -ENAMETOOLONG;
}

static int32_t serve_path(struct crsim *sim, enum service service)
{
    char path[PATH_MAX];
    char second[PATH_MAX];
    int32_t status = get_string(sim, 2, path);

    if (status < 0)
        return status;
    if (service == SERVICE_OPEN)
        return host_open(&sim->host, path, sim->slots[4], sim->slots[5]);
    if (service == SERVICE_UNLINK)
        return host_unlink(&sim->host, path);
    status = get_string(sim, 4, second);
    return status < 0 ? status : host_rename(&sim->host, path, second);
}

static void serve_transfer(struct crsim *sim, enum service service)
{
    struct host *host = &sim->host;
    unsigned file = sim->slots[2];
    uint32_t count = sim->slots[5];
    uint8_t *bytes =
        memory_at(sim, get_pair(sim, 3), count, service == SERVICE_READ ? CRSIM_WRITE : CRSIM_READ);

    if (count > INT16_MAX)
        reply(sim, -EINVAL);
    else if (service == SERVICE_WRITE)
        reply(sim, host_write(host, file, bytes, count));
    else if (!bytes || count == 0 || host_await_input(host, file, sim->wake_descriptor))
        reply(sim, host_read(host, file, bytes, count));
    else
        stop_run(sim, CRSIM_CYCLE_LIMIT, sim->pc, "interrupted");
}

static void serve_lseek(struct crsim *sim)
{
    int32_t result = host_seek(&sim->host, sim->slots[2], (int32_t)get_pair(sim, 3), sim->slots[5]);

    reply(sim, result);
    set_pair(sim, 0, result < 0 ? UINT32_MAX : (uint32_t)result);
}

/* Find the guest's buffer for a result of `size` bytes; returns 0 or a negated errno. */
static int32_t get_buffer(struct crsim *sim, uint32_t address, size_t capacity, size_t size,
                          uint8_t **buffer)
{
    if (size > INT16_MAX)
        return -E2BIG;
    if (size > capacity) {
        sim->slots[GPR_BYTES_NEEDED] = (uint32_t)size;
        return -ERANGE;
    }
    *buffer = memory_at(sim, address, size, CRSIM_WRITE);
    return *buffer ? 0 : -EFAULT;
}

static int32_t copy_variable(struct crsim *sim, uint32_t address)
{
    char name[PATH_MAX];
    uint8_t *buffer = nullptr;
    int32_t status = get_string(sim, 2, name);

    if (status < 0)
        return status;

    const char *value = host_variable(&sim->host, name);
    if (!value)
        return -ENOENT;
    status = get_buffer(sim, address, sim->slots[1], strlen(value) + 1, &buffer);
    if (buffer)
        memcpy(buffer, value, strlen(value) + 1);
    return status;
}

static void serve_getenv(struct crsim *sim)
{
    uint32_t address = get_pair(sim, 4);
    int32_t status = copy_variable(sim, address);

    reply(sim, status);
    set_pair(sim, 0, status < 0 ? 0 : address);
}

static int32_t serve_arguments(struct crsim *sim)
{
    enum { POINTER_BYTES = 4 };
    const struct host *host = &sim->host;
    uint32_t address = get_pair(sim, 2);
    size_t offset = (host->argument_count + 1) * POINTER_BYTES;
    size_t size = offset;
    uint8_t *buffer = nullptr;

    for (size_t i = 0; i < host->argument_count; i++)
        size += strlen(host->arguments[i]) + 1;

    int32_t status = get_buffer(sim, address, sim->slots[4], (size + 3) & ~(size_t)3, &buffer);
    if (!buffer)
        return status;
    for (size_t i = 0; i < host->argument_count; i++) {
        size_t length = strlen(host->arguments[i]) + 1;
        store_little(buffer + i * POINTER_BYTES, POINTER_BYTES, address + (uint32_t)offset);
        memcpy(buffer + offset, host->arguments[i], length);
        offset += length;
    }
    store_little(buffer + host->argument_count * POINTER_BYTES, POINTER_BYTES, 0);
    return (int32_t)host->argument_count;
}

static void serve_unhandled(struct crsim *sim, unsigned vector)
{
    bool is_last = sim->last_vector && (vector == 0 || vector == sim->last_vector);
    stop_at_unhandled(sim, is_last ? sim->last_vector : vector,
                      is_last ? sim->last_exception_pc : sim->pc);
}

bool serve_request(struct crsim *sim)
{
    enum service service = sim->slots[0];

    switch (service) {
    case SERVICE_TIME:
        set_pair(sim, 0, (uint32_t)time(nullptr));
        break;
    case SERVICE_OPEN:
    case SERVICE_RENAME:
    case SERVICE_UNLINK:
        reply(sim, serve_path(sim, service));
        break;
    case SERVICE_CLOSE:
        reply(sim, host_close(&sim->host, sim->slots[2]));
        break;
    case SERVICE_READ:
    case SERVICE_WRITE:
        serve_transfer(sim, service);
        break;
    case SERVICE_LSEEK:
        serve_lseek(sim);
        break;
    case SERVICE_GETENV:
        serve_getenv(sim);
        break;
    case SERVICE_EXIT:
        stop_at_exit(sim, sim->pc);
        break;
    case SERVICE_ARGUMENTS:
        reply(sim, serve_arguments(sim));
        break;
    case SERVICE_CYCLES:
        set_pair(sim, 0, (uint32_t)sim->cycles);
        set_pair(sim, 2, (uint32_t)(sim->cycles >> 32));
        break;
    default:
        if (service < SERVICE_UNHANDLED || service > SERVICE_UNHANDLED_LAST)
            return false;
        serve_unhandled(sim, service - SERVICE_UNHANDLED);
        break;
    }
    return true;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "read_file.h"

#include "allocate.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static uint8_t *read_all(int descriptor, const char *path, size_t size, struct error *error)
{
    uint8_t *bytes = allocate(size, 1);
    for (size_t done = 0; done < size;) {
        ssize_t count = read(descriptor, bytes + done, size - done);
        if (count <= 0) {
            fail(error, "%s: %s", path, count ? strerror(errno) : "the file shrank");
            free(bytes);
            return nullptr;
        }
        done += (size_t)count;
    }
    return bytes;
}

uint8_t *read_file(const char *path, size_t max_bytes, size_t *size, struct error *error)
{
    uint8_t *bytes = nullptr;
    struct stat status;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        fail(error, "%s: %s", path, strerror(errno));
    } else if (!S_ISREG(status.st_mode)) {
        fail(error, "%s: not a regular file", path);
    } else if ((uint64_t)status.st_size > max_bytes) {
        fail(error, "%s: larger than the limit of %zu bytes", path, max_bytes);
    } else {
        *size = (size_t)status.st_size;
        bytes = read_all(descriptor, path, *size, error);
    }
    if (descriptor >= 0)
        close(descriptor);
    return bytes;
}

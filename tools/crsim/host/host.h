/* SPDX-License-Identifier: BSD-2-Clause */
/* Virtual I/O: what the host does for the program, and how far it lets the program reach. */
#ifndef CRSIM_HOST_H
#define CRSIM_HOST_H

#include "../../common/error.h"

#include <stddef.h>
#include <stdint.h>

enum { HOST_MAX_FILES = 20 };

struct host_file {
    int descriptor; /* the host's, or -1 */
    bool readable, writable;
    bool is_console; /* not ours to close */
};

struct host {
    bool newlib; /* requests may come by "excp svc", with newlib's open flags */
    size_t argument_count;
    char *const *arguments;
    bool all_variables;
    size_t variable_count;
    const char **variables; /* NAME or NAME=VALUE */
    size_t directory_count;
    char **directories; /* canonical; the program reaches only what is under these */
    unsigned refusal_count;
    struct host_file files[HOST_MAX_FILES];
};

struct crsim;

/* The console on descriptors 0-2, no directory and no variable. */
void host_create(struct host *host);
void host_destroy(struct host *host);
bool host_allow_directory(struct host *host, const char *path, struct error *error);
void host_allow_variable(struct host *host, const char *setting);
/* False if r0 names no service. */
bool serve_request(struct crsim *sim);

/* Sleep until a read would not block; false if the wake descriptor has input first. */
bool host_await_input(struct host *host, unsigned file, int wake_descriptor);

/* These return a result, or a host errno negated. */
int32_t host_open(struct host *host, const char *path, unsigned flags, unsigned mode);
int32_t host_close(struct host *host, unsigned file);
/* `bytes` is null for a bad guest pointer. */
int32_t host_read(struct host *host, unsigned file, uint8_t *bytes, size_t size);
int32_t host_write(struct host *host, unsigned file, const uint8_t *bytes, size_t size);
int32_t host_seek(struct host *host, unsigned file, int32_t offset, unsigned whence);
int32_t host_rename(struct host *host, const char *from, const char *to);
int32_t host_unlink(struct host *host, const char *path);

/* Resolve a path to a canonical one that the program may reach; returns 0 or a negated errno.
   `resolved` has PATH_MAX bytes.  A link in the last component is followed only if `follow`. */
int32_t host_resolve(struct host *host, const char *path, bool follow, char *resolved);
/* The variable's value if the program may see it, else null. */
const char *host_variable(struct host *host, const char *name);

#endif

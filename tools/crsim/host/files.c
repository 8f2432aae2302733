/* SPDX-License-Identifier: BSD-2-Clause */
/* The file services, with the errors of manual 4.3.1. */
#include "host.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void host_create(struct host *host)
{
    *host = (struct host){ 0 };
    for (int file = 0; file < HOST_MAX_FILES; file++) {
        bool is_console = file <= STDERR_FILENO;
        host->files[file] = (struct host_file){ .descriptor = is_console ? file : -1,
                                                .readable = file == STDIN_FILENO,
                                                .writable = file != STDIN_FILENO,
                                                .is_console = is_console };
    }
}

void host_destroy(struct host *host)
{
    for (unsigned file = 0; file < HOST_MAX_FILES; file++)
        host_close(host, file);
    for (size_t i = 0; i < host->directory_count; i++)
        free(host->directories[i]);
    free(host->directories);
    free(host->variables);
}

static int32_t outcome(ssize_t result)
{
    return result < 0 ? -errno : (int32_t)result;
}

static struct host_file *open_file(struct host *host, unsigned file)
{
    return file < HOST_MAX_FILES && host->files[file].descriptor >= 0 ? &host->files[file]
                                                                      : nullptr;
}

static int host_flags(const struct host *host, unsigned flags)
{
    static const int access_modes[] = { O_RDONLY, O_WRONLY, O_RDWR };
    static const struct {
        int host;
        uint16_t picolibc, newlib;
    } meanings[] = {
        { O_APPEND, 0x400, 0x008 },
        { O_CREAT, 0x040, 0x200 },
        { O_TRUNC, 0x200, 0x400 },
        { O_EXCL, 0x800, 0x800 },
    };
    int result = access_modes[flags & 3];

    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++)
        if (flags & (host->newlib ? meanings[i].newlib : meanings[i].picolibc))
            result |= meanings[i].host;
    return result;
}

/* The host would let root through, but the program should see the same whoever runs it. */
static bool lacks_permission(const char *path, mode_t anyone)
{
    struct stat status;
    return lstat(path, &status) == 0 && !(status.st_mode & anyone);
}

enum {
    ANYONE_READS = S_IRUSR | S_IRGRP | S_IROTH,
    ANYONE_WRITES = S_IWUSR | S_IWGRP | S_IWOTH,
    GUEST_S_IWRITE = 0200
};

int32_t host_open(struct host *host, const char *path, unsigned flags, unsigned mode)
{
    char resolved[PATH_MAX];
    unsigned file = 0;

    if ((flags & 3) == 3)
        return -EINVAL;
    while (open_file(host, file))
        file++;
    if (file == HOST_MAX_FILES)
        return -EMFILE;

    int32_t status = host_resolve(host, path, true, resolved);
    if (status < 0)
        return status;

    int how = host_flags(host, flags);
    bool must_be_new = how & O_CREAT && how & O_EXCL;
    struct host_file opened = { .readable = (how & O_ACCMODE) != O_WRONLY,
                                .writable = (how & O_ACCMODE) != O_RDONLY };
    if (!must_be_new &&
        ((opened.readable && lacks_permission(resolved, ANYONE_READS)) ||
         ((opened.writable || how & O_TRUNC) && lacks_permission(resolved, ANYONE_WRITES))))
        return -EACCES;
    opened.descriptor = open(resolved, how | O_NOFOLLOW | O_CLOEXEC | O_NOCTTY,
                             mode & GUEST_S_IWRITE ? ANYONE_READS | ANYONE_WRITES : ANYONE_READS);
    if (opened.descriptor < 0)
        return -errno;
    host->files[file] = opened;
    return (int32_t)file;
}

int32_t host_close(struct host *host, unsigned file)
{
    struct host_file *entry = open_file(host, file);

    if (!entry)
        return -EBADF;

    int32_t result = entry->is_console ? 0 : outcome(close(entry->descriptor));
    entry->descriptor = -1;
    return result;
}

bool host_await_input(struct host *host, unsigned file, int wake_descriptor)
{
    const struct host_file *entry = open_file(host, file);

    if (wake_descriptor < 0 || !entry || !entry->readable)
        return true;

    struct pollfd sources[] = { { entry->descriptor, POLLIN, 0 }, { wake_descriptor, POLLIN, 0 } };
    return poll(sources, 2, -1) > 0 && sources[0].revents;
}

int32_t host_read(struct host *host, unsigned file, uint8_t *bytes, size_t size)
{
    const struct host_file *entry = open_file(host, file);

    if (!entry || !entry->readable)
        return -EBADF;
    return bytes ? outcome(read(entry->descriptor, bytes, size)) : -EFAULT;
}

/* The guest's off_t has 32 bits. */
static bool would_grow_too_big(int descriptor, size_t size)
{
    int origin = fcntl(descriptor, F_GETFL) & O_APPEND ? SEEK_END : SEEK_CUR;
    return lseek(descriptor, 0, origin) + (off_t)size > INT32_MAX;
}

int32_t host_write(struct host *host, unsigned file, const uint8_t *bytes, size_t size)
{
    const struct host_file *entry = open_file(host, file);

    if (!entry || !entry->writable)
        return -EBADF;
    if (!bytes)
        return -EFAULT;
    if (!entry->is_console && would_grow_too_big(entry->descriptor, size))
        return -EFBIG;
    return outcome(write(entry->descriptor, bytes, size));
}

int32_t host_seek(struct host *host, unsigned file, int32_t offset, unsigned whence)
{
    static const int origins[] = { SEEK_SET, SEEK_CUR, SEEK_END };
    const struct host_file *entry = open_file(host, file);

    if (!entry)
        return -EBADF;
    if (whence >= sizeof origins / sizeof *origins)
        return -EINVAL;

    off_t before = lseek(entry->descriptor, 0, SEEK_CUR);
    off_t after = lseek(entry->descriptor, offset, origins[whence]);
    if (after <= INT32_MAX)
        return outcome(after);
    lseek(entry->descriptor, before, SEEK_SET);
    return -EOVERFLOW;
}

static bool has_invalid_characters(const char *name)
{
    for (; *name; name++)
        if (iscntrl((unsigned char)*name) || *name == '*' || *name == '?')
            return true;
    return false;
}

static bool have_same_parent(const char *a, const char *b)
{
    size_t length = (size_t)(strrchr(a, '/') - a);
    return strrchr(b, '/') == b + length && strncmp(a, b, length) == 0;
}

int32_t host_rename(struct host *host, const char *from, const char *to)
{
    char source[PATH_MAX];
    char dest[PATH_MAX];
    struct stat status;

    if (has_invalid_characters(to))
        return -EINVAL;

    int32_t result = host_resolve(host, from, false, source);
    if (result < 0)
        return result == -EISDIR ? -EACCES : result;
    if (lstat(source, &status) != 0)
        return -errno;
    if (host_resolve(host, to, false, dest) < 0 ||
        (S_ISDIR(status.st_mode) && !have_same_parent(source, dest)) || lstat(dest, &status) == 0)
        return -EACCES;
    return outcome(rename(source, dest));
}

int32_t host_unlink(struct host *host, const char *path)
{
    char resolved[PATH_MAX];
    int32_t result = host_resolve(host, path, false, resolved);

    if (result == 0)
        result = lacks_permission(resolved, ANYONE_WRITES) ? -EACCES : outcome(unlink(resolved));
    return result == -EISDIR || result == -ENOTDIR ? -ENOENT : result;
}

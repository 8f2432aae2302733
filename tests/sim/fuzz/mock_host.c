/* SPDX-License-Identifier: BSD-2-Clause */
/* The build renames these functions in the simulator to their mocks, so a fuzzed program changes
   no file and always gets the same answers.  A path that escapes the current directory is a
   finding. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void check_confined(const char *path)
{
    char here[PATH_MAX];

    if (!getcwd(here, sizeof here) || strncmp(path, here, strlen(here)) != 0 ||
        (path[strlen(here)] != '/' && path[strlen(here)] != '\0') || strstr(path, "/../"))
        abort();
}

int mock_open(const char *path, int flags, ...)
{
    (void)flags;
    check_confined(path);
    return openat(AT_FDCWD, "/dev/null", O_RDWR);
}

int mock_unlink(const char *path)
{
    check_confined(path);
    return 0;
}

int mock_rename(const char *from, const char *to)
{
    check_confined(from);
    check_confined(to);
    return 0;
}

ssize_t mock_read(int descriptor, void *bytes, size_t size)
{
    (void)descriptor;
    memset(bytes, 'a', size);
    return (ssize_t)size;
}

ssize_t mock_write(int descriptor, const void *bytes, size_t size)
{
    (void)descriptor;
    (void)bytes;
    return (ssize_t)size;
}

time_t mock_time(time_t *result)
{
    if (result)
        *result = 0;
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Every call, flag and errno of the section. */
/* test: run sets=all */
/* expect-output: console */
#include "check.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FAILS(error, call) CHECK((errno = 0, call) == -1 && errno == (error))

static char text[8];

static void check_open(void)
{
    int file = open("file", O_WRONLY | O_CREAT | O_EXCL, S_IREAD | S_IWRITE);
    CHECK(file == 3 && write(file, "abc", 3) == 3 && close(file) == 0);
    FAILS(EBADF, close(file));

    file = open("file", O_RDWR | O_APPEND);
    CHECK(write(file, "de", 2) == 2 && lseek(file, 0, L_SET) == 0);
    CHECK(read(file, text, sizeof text) == 5 && memcmp(text, "abcde", 5) == 0);
    CHECK(read(file, text, sizeof text) == 0 && close(file) == 0);

    file = open("file", O_RDWR | O_TRUNC);
    CHECK(lseek(file, 0, L_XTND) == 0 && close(file) == 0);

    /* The mode acts once the file is closed. */
    file = open("locked", O_WRONLY | O_CREAT, S_IREAD);
    CHECK(write(file, "a", 1) == 1 && close(file) == 0);
    FAILS(EACCES, open("locked", O_WRONLY));

    FAILS(ENOENT, open("missing", O_RDONLY));
    FAILS(EEXIST, open("file", O_WRONLY | O_CREAT | O_EXCL, S_IWRITE));
    FAILS(EINVAL, open("file", O_WRONLY | O_RDWR));

    for (file = 3; file < FOPEN_MAX; file++)
        CHECK(open("file", O_RDONLY) == file);
    FAILS(EMFILE, open("file", O_RDONLY));
    while (--file >= 3)
        CHECK(close(file) == 0);
}

static void check_transfers(void)
{
    int output = open("file", O_WRONLY);
    int input = open("file", O_RDONLY);

    CHECK(write(output, "abc", 3) == 3);
    FAILS(EBADF, read(output, text, 1));
    FAILS(EBADF, write(input, text, 1));
    FAILS(EBADF, read(FOPEN_MAX, text, 1));
    FAILS(EFAULT, read(input, (char *)0xfffffff0UL, 3));

    CHECK(lseek(input, -1, L_XTND) == 2 && lseek(input, -1, L_INCR) == 1);
    FAILS(EINVAL, lseek(input, -2, L_INCR));
    FAILS(EINVAL, lseek(input, 0, 7));
    FAILS(EBADF, lseek(9, 0, L_SET));
    CHECK(read(input, text, 1) == 1 && *text == 'b');

    /* The low word of this position is that of -1. */
    errno = 0;
    CHECK(lseek(input, 0x1ffffL, L_SET) == 0x1ffffL && errno == 0);

    CHECK(lseek(output, LONG_MAX, L_SET) == LONG_MAX);
    FAILS(EFBIG, write(output, "a", 1));
    CHECK(lseek(output, 0, L_INCR) == LONG_MAX && close(output) == 0 && close(input) == 0);
}

static void check_names(void)
{
    CHECK(rename("file", "renamed") == 0);
    FAILS(ENOENT, rename("file", "other"));
    FAILS(EACCES, rename("renamed", "locked"));
    FAILS(EACCES, rename("renamed", "missing/file"));
    FAILS(EINVAL, rename("renamed", "bad\x01name"));

    CHECK(unlink("renamed") == 0);
    FAILS(ENOENT, unlink("renamed"));
    FAILS(ENOENT, unlink("."));
    FAILS(EACCES, unlink("locked"));
}

int main(void)
{
    CHECK(write(1, "console\n", 8) == 8 && read(0, text, 1) == 0);
    FAILS(EBADF, write(0, text, 1));
    check_open();
    check_transfers();
    check_names();
    return 0;
}

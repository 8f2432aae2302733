/* SPDX-License-Identifier: BSD-2-Clause */
/* Seeded operations on a file, under each kind of buffering, agree with a model in memory. */
/* test: run sets=all -fno-builtin */
#include "check.h"
#include "random.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MOST_FILE_BYTES = 2000, MOST_TRANSFER_BYTES = 600, STEPS = 400 };

static char model[MOST_FILE_BYTES + MOST_TRANSFER_BYTES];
static char data[MOST_TRANSFER_BYTES + 1];
static int length, position;
static bool appending;

static int any_size(void)
{
    return (int)random_below(random_below(4) ? 12 : MOST_TRANSFER_BYTES);
}

static void write_some(FILE *file)
{
    int bytes = 1 + any_size();

    if ((appending ? length : position) >= MOST_FILE_BYTES)
        return;
    for (int i = 0; i < bytes; i++)
        data[i] = "abcdef\xff\n"[random_bits() & 7];
    data[bytes] = '\0';
    switch (random_below(4)) {
    case 0:
        CHECK(fwrite(data, bytes, 1, file) == 1);
        break;
    case 1:
        CHECK(fputs(data, file) >= 0);
        break;
    case 2:
        CHECK(fprintf(file, "%s", data) == bytes);
        break;
    default:
        for (int i = 0; i < bytes; i++)
            CHECK(fputc(data[i], file) == (unsigned char)data[i]);
    }
    if (appending)
        position = length;
    memcpy(model + position, data, bytes);
    position += bytes;
    if (length < position)
        length = position;
}

static void read_some(FILE *file)
{
    int wanted = 1 + any_size();
    int bytes = wanted < length - position ? wanted : length - position;
    const char *newline = memchr(model + position, '\n', bytes);

    switch (random_below(3)) {
    case 0:
        CHECK(fread(data, 1, wanted, file) == (size_t)bytes && (bytes == wanted || feof(file)));
        break;
    case 1:
        if (newline)
            bytes = (int)(newline - model) - position + 1;
        CHECK(fgets(data, wanted + 1, file) == (bytes ? data : NULL) && !(bytes && data[bytes]));
        break;
    default:
        for (int i = 0; i < bytes; i++)
            data[i] = (char)fgetc(file);
    }
    CHECK(memcmp(data, model + position, bytes) == 0);
    position += bytes;
    if (bytes && random_below(2))
        CHECK(ungetc((unsigned char)model[--position], file) != EOF);
}

static void seek_somewhere(FILE *file)
{
    int whence = (int)random_below(3);
    int target = random_below(2) ? position : (int)random_below(length + 1);

    CHECK(fseek(file,
                target - (whence == SEEK_SET   ? 0
                          : whence == SEEK_CUR ? position
                                               : length),
                whence) == 0);
    CHECK(!feof(file));
    position = target;
}

static void exercise(const char *mode, char *buffer, int buffering, size_t buffer_bytes)
{
    remove("file");
    FILE *file = fopen("file", mode);
    CHECK(file && setvbuf(file, buffer, buffering, buffer_bytes) == 0);
    length = position = 0;
    appending = *mode == 'a';

    for (int step = 0; step < STEPS; step += 4) {
        void (*transfer)(FILE *) = random_below(2) ? write_some : read_some;
        for (int i = 0; i < 3; i++) {
            transfer(file);
            CHECK(random_below(4) || ftell(file) == position);
            CHECK(random_below(8) || fflush(file) == 0);
        }
        seek_somewhere(file);
    }
    write_some(file);
    CHECK(!ferror(file) && freopen("file", "r", file) == file);
    for (int i = 0; i < length; i++)
        CHECK(fgetc(file) == (unsigned char)model[i]);
    CHECK(fgetc(file) == EOF && fclose(file) == 0);
}

int main(void)
{
    static char buffer[7];

    for (const char *mode = "w+\0a+\0"; *mode; mode += 3) {
        exercise(mode, NULL, _IOFBF, 0);
        exercise(mode, buffer, _IOFBF, sizeof buffer);
        exercise(mode, NULL, _IOLBF, 20);
        exercise(mode, NULL, _IONBF, 0);
    }
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* No length passes through an int: blocks, strings, formats and transfers of over 64 KB. */
/* test: run sets=standard,far -fno-builtin */
#include "check.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define BYTES 70001L

static char a[BYTES + 8], b[BYTES + 8];

static void check_memory(void)
{
    for (int skew = 0; skew < 2; skew++) {
        CHECK(memset(a + skew, 'x', BYTES) && a[BYTES + skew - 1] == 'x' && !a[BYTES + skew]);
        a[BYTES + skew - 1] = 'y';
        CHECK(memcpy(b, a + skew, BYTES) && b[BYTES - 1] == 'y' && !b[BYTES]);
        CHECK(strlen(b) == BYTES && strnlen(b, BYTES - 1) == BYTES - 1);
        CHECK(strchr(b, 'y') == b + BYTES - 1 && memchr(b, 'y', BYTES) == b + BYTES - 1);
        b[BYTES - 1] = 'z';
        CHECK(memcmp(a + skew, b, BYTES) < 0 && strcmp(b, a + skew) > 0);
        CHECK(strncmp(a + skew, b, BYTES - 1) == 0 && strncmp(a + skew, b, BYTES) < 0);
        b[0] = 'w';
        CHECK(memmove(b + 1 + skew, b, BYTES) && b[1 + skew] == 'w' && b[BYTES + skew] == 'z');
        memset(b, 0, sizeof b);
    }
}

static void check_formats(void)
{
    long count = 0;

    memset(a, 'x', BYTES);
    a[BYTES] = '\0';
    CHECK(snprintf(b, 0x8002, "%.32767s", a) == 32767 && strlen(b) == 32767);
    CHECK(snprintf(b, 0x8002, "%s%ln", a, &count) == -1 && errno == EOVERFLOW);
    CHECK(strlen(b) == 0x8001 && count == BYTES);
    CHECK(sscanf(a, "%66000s%ln", b, &count) == 1 && count == 66000 && strlen(b) == 66000);
}

static void check_transfers(int buffering)
{
    FILE *file = fopen("large", "w+");

    for (long i = 0; i < BYTES; i++)
        a[i] = (char)(i + (i >> 8) + (i >> 16));
    memset(b, 0, sizeof b);
    CHECK(file && setvbuf(file, NULL, buffering, 0) == 0);
    CHECK(fputc('<', file) == '<' && fwrite(a, 1, BYTES, file) == BYTES);
    CHECK(fwrite(a, BYTES, 1, file) == 1 && ftell(file) == 1 + 2 * BYTES);
    rewind(file);
    CHECK(fgetc(file) == '<' && fread(b, BYTES, 1, file) == 1 && memcmp(a, b, BYTES) == 0);
    CHECK(fread(b, 7, sizeof b / 7, file) == BYTES / 7 && feof(file) && memcmp(a, b, BYTES) == 0);
    CHECK(fclose(file) == 0);
}

int main(void)
{
    check_memory();
    check_formats();
    check_transfers(_IOFBF);
    check_transfers(_IONBF);
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* What streams do when things go wrong. */
/* test: run sets=lib16c_O,lib16cp_near_Os -fno-builtin */
#include "check.h"

#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static void check_modes(void)
{
    FILE *file = fopen("file", "wx");

    CHECK(file && fputs("one\ntwo", file) >= 0);
    CHECK(fgetc(file) == EOF && ferror(file) && errno == EBADF && fclose(file) == 0);
    CHECK(!fopen("file", "wx") && errno == EEXIST);
    CHECK(!fopen("file", "q") && errno == EINVAL);
    CHECK(!fopen("missing", "r") && errno == ENOENT);

    file = fopen("file", "r");
    CHECK(fputc('x', file) == EOF && ferror(file));
    CHECK(fprintf(file, "%d", 1) < 0 && fwrite("abc", 1, 3, file) == 0);
    CHECK(fseek(file, -1, SEEK_SET) == -1 && errno == EINVAL && fgetc(file) == 'o');
    CHECK(setvbuf(file, NULL, 9, 0) != 0 && fread(&errno, 0, 1, file) == 0);
    CHECK(!freopen("missing", "r", file));

    file = fopen("file", "a");
    CHECK(ftell(file) == 7 && fclose(file) == 0);
}

static void check_lines(void)
{
    FILE *file = fopen("file", "r");
    char *line = NULL;
    size_t line_bytes = 0;

    CHECK(getline(&line, &line_bytes, file) == 4 && strcmp(line, "one\n") == 0);
    CHECK(getline(&line, &line_bytes, file) == 3 && strcmp(line, "two") == 0);
    CHECK(getline(&line, &line_bytes, file) == -1 && feof(file) && fclose(file) == 0);
    free(line);

    /* A wide character is one byte in a file, or an error. */
    file = tmpfile();
    CHECK(file && fwprintf(file, L"%ls", L"ab") == 2 && ftell(file) == 2);
    CHECK(fputwc(0x100, file) == WEOF && errno == EILSEQ && fseek(file, 1, SEEK_SET) == 0);
    CHECK(fgetwc(file) == L'b');
    CHECK(fgetwc(file) == WEOF && feof(file) && fclose(file) == 0);

    wchar_t wide[4] = { 0, 0, 0, L'!' };
    CHECK(swprintf(wide, 3, L"%d", 123) < 0 && wcscmp(wide, L"12") == 0 && wide[3] == L'!');
}

/* Output that is lost in the buffer is reported by the call that loses it. */
static void check_lost_output(void)
{
    FILE *file = fopen("file", "w");

    CHECK(fputs("text", file) >= 0 && close(fileno(file)) == 0);
    CHECK(fflush(NULL) == EOF && ferror(file));
    CHECK(fputs("text", file) >= 0 && fclose(file) == EOF);
}

static void check_full_heap(void)
{
    FILE *file = fopen("file", "w+");

    for (size_t bytes = 1UL << 24; bytes; bytes /= 2) {
        while (malloc(bytes)) {
        }
    }
    CHECK(fputs("no buffer", file) >= 0 && fseek(file, 3, SEEK_SET) == 0 && fgetc(file) == 'b');
    CHECK(!fopen("file", "r") && errno == ENOMEM && close(fileno(file) + 1) == -1);
}

int main(void)
{
    check_modes();
    check_lines();
    check_lost_output();
    CHECK(mallinfo().uordblks == 0);
    check_full_heap();
    return 0;
}

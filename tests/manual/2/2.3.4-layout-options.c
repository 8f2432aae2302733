/* SPDX-License-Identifier: BSD-2-Clause */
/* -fpack-struct and -fshort-enums change the program's types, and leave the library's alone. */
/* test: run sets=lib16c_O,lib16cp_O -DPACKED -fpack-struct */
/* test: run sets=lib16c_O,lib16cp_O -DPACKED -fpack-struct=1 */
/* test: run sets=lib16c_O,lib16cp_O -DSHORT -fshort-enums */
/* test: run sets=lib16c_O,lib16cp_O */
#include "check.h"

#include <locale.h>
#include <setjmp.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct record {
    char tag;
    int value;
    char end;
};

enum small { SMALL = 255 };
enum middle { MIDDLE = 256 };
enum negative { NEGATIVE = -128 };

#ifdef PACKED
_Static_assert(sizeof(struct record) == 4 && offsetof(struct record, value) == 1, "no holes");
#else
_Static_assert(sizeof(struct record) == 6 && offsetof(struct record, value) == 2, "holes");
#endif

#ifdef SHORT
_Static_assert(sizeof(enum small) == 1 && sizeof(enum negative) == 1, "as small as can be");
#else
_Static_assert(sizeof(enum small) == 2 && sizeof(enum negative) == 2, "an int");
#endif
_Static_assert(sizeof(enum middle) == 2, "two bytes either way");

int main(void)
{
    static volatile struct record records[2] = { { 1, 0x1234, 2 }, { 3, -2, 4 } };
    records[0].value++;
    CHECK(records[0].value == 0x1235 && records[0].end == 2 && records[1].value == -2);

    CHECK(_Alignof(FILE) == _Alignof(long) && _Alignof(struct tm) == _Alignof(int));

    const time_t moment = 86400L * 366 + 3600;
    const struct tm *date = gmtime(&moment);
    CHECK(date->tm_year == 71 && date->tm_yday == 1 && date->tm_hour == 1);
    CHECK(ldiv(100007L, 10).rem == 7);
    CHECK(strcmp(localeconv()->decimal_point, ".") == 0);

    FILE *file = fopen("file", "w+");
    CHECK(file && putc('x', file) == 'x' && !ferror(file));
    rewind(file);
    CHECK(getc(file) == 'x' && !feof(file));
    CHECK(getc(file) == EOF && feof(file));
    return 0;
}

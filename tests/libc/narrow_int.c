/* SPDX-License-Identifier: BSD-2-Clause */
/* Places where upstream's library relies on a 32-bit int. */
/* test: run sets=lib16c_O,lib16c_Os -fno-builtin -KFemulation -T../upstream/roomy.ld */
#define _GNU_SOURCE
#define __STDC_WANT_LIB_EXT1__ 1
#include "check.h"

#include <math.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LENGTH 70001L

static char text[LENGTH + 1], copy[LENGTH + 2];
static wchar_t wide[LENGTH + 1];

static void check_long_strings(void)
{
    memset(text, 'x', LENGTH);
    CHECK(strcpy_s(copy, sizeof copy, text) == 0 && strlen(copy) == LENGTH);
    strcpy(copy, "y");
    CHECK(strcat_s(copy, sizeof copy, text) == 0 && strlen(copy) == LENGTH + 1);
    CHECK(mbstowcs(wide, text, LENGTH + 1) == LENGTH && wcstombs(copy, wide, LENGTH + 1) == LENGTH);
    copy[LENGTH - 1] = 'y';
    CHECK(memmem(copy, LENGTH, text, LENGTH) == NULL);
}

static void check_dates(void)
{
    char seconds[20];
    struct tm date = { .tm_year = 138, .tm_mday = 1, .tm_isdst = -1 };
    CHECK(strftime(seconds, sizeof seconds, "%s", &date) && strcmp(seconds, "2145916800") == 0);
    date.tm_year = 200;
    CHECK(strftime(seconds, sizeof seconds, "%s", &date) && strcmp(seconds, "-1") == 0);

    /* Summer time begins at the end of Saturday, 4 September 2027. */
    const time_t change = 1820116800, before = change - 1;
    CHECK(setenv("TZ", "CLT4CLST,M9.1.6/24,M4.1.6/24", 1) == 0);
    tzset();
    CHECK(localtime(&before)->tm_isdst == 0);
    CHECK(localtime(&change)->tm_isdst == 1);
}

static void check_large_table(void)
{
    ENTRY entry = { .key = "key" };
    CHECK(hcreate(40000) && hsearch(entry, ENTER) && hsearch(entry, FIND));
}

static void check_quotient_sign(void)
{
    int quotient = 0;
    CHECK(remquof(40001, 1, &quotient) == 0 && quotient > 0 && quotient % 8 == 1);
    CHECK(remquof(-40001.25F, 1, &quotient) == -0.25F && quotient < 0 && quotient % 8 == -1);
}

static ssize_t read_letters(void *cookie, void *buffer, size_t bytes)
{
    (void)cookie;
    memset(buffer, 'a', bytes);
    return (ssize_t)bytes;
}

static void check_large_buffer(void)
{
    FILE *file = funopen(NULL, read_letters, NULL, NULL, NULL);
    CHECK(file && setvbuf(file, text, _IOFBF, 0x10000) == 0 && fgetc(file) == 'a');
}

int main(void)
{
    check_long_strings();
    check_dates();
    check_large_table();
    check_quotient_sign();
    check_large_buffer();
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* The library's structures and enumerations keep their layout whatever the program's is. */
/* test: run sets=lib16c_O,lib16cp_O -fpack-struct -Wno-address-of-packed-member */
/* test: run sets=lib16cp_Os -fpack-struct=2 -fshort-enums */
/* test: run -fshort-enums */
#include "check.h"

#include <locale.h>
#include <malloc.h>
#include <regex.h>
#include <search.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

/* Puts the library's structures at odd addresses, when packing is on. */
static _Alignas(4) struct {
    char skew;
    struct tm date;
    jmp_buf jump;
    mbstate_t state;
} own;

static void check_regex(void)
{
    regex_t pattern;
    regmatch_t match[2];

    CHECK(regcomp(&pattern, "a(b+)", REG_EXTENDED) == 0 && pattern.re_nsub == 1);
    CHECK(regexec(&pattern, "xabb", 2, match, 0) == 0 && match[1].rm_so == 2 &&
          match[1].rm_eo == 4);
    regfree(&pattern);
}

int main(void)
{
    volatile time_t when = 1078099205L;
    time_t now = when;

    CHECK(gmtime_r(&now, &own.date)->tm_sec == 5 && own.date.tm_yday == 60);
    CHECK(localtime_r(&now, &own.date) && mktime(&own.date) == now);
    CHECK(ldiv(now, 1000).rem == 205 && lldiv(now, 10).quot == 107809920 &&
          div((int)7, (int)(now & 2) + 2).rem == 1);
    CHECK(localeconv()->int_n_sign_posn == 127 && mbsinit(&own.state));
    CHECK(hcreate(4) && hsearch((ENTRY){ "key", &own }, ENTER));
    CHECK(hsearch((ENTRY){ "key", NULL }, FIND)->data == &own && mallinfo().uordblks > 0);
    check_regex();

    FILE *file = tmpfile();
    CHECK(file && !feof(file) && fgetc(file) == EOF && feof(file) && !ferror(file));
    if (!setjmp(own.jump))
        longjmp(own.jump, 1);
    return 0;
}

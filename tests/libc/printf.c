/* SPDX-License-Identifier: BSD-2-Clause */
/* What against_host.sh leaves out: text, %n, stars, truncation and odd formats. */
/* test: run sets=all -fno-builtin -Wno-format */
#include "check.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static char text[80];

#define PRINTS(wanted, ...)                                                                        \
    CHECK(sprintf(text, __VA_ARGS__) == sizeof(wanted) - 1 &&                                      \
          memcmp(text, wanted, sizeof(wanted)) == 0)

static void check_text(void)
{
    static const char unterminated[2] = { 'a', 'b' };

    PRINTS("", "");
    PRINTS("[  abc|abc  |ab|]", "[%5s|%-5s|%.2s|%.0s]", "abc", "abc", unterminated, "abc");
    PRINTS("a\0  \xff", "%c%c%3c", 'a', 0, 0xff);
    PRINTS(" wide|wi|c", "%5ls|%.2ls|%lc", L"wide", L"wide", L'c');
    PRINTS("(null)", "%s", NULL);
    CHECK(sprintf(text, "%ls", L"a\x100") == -1 && errno == EILSEQ);
}

static void check_layout(void)
{
    PRINTS("   7|7   |007|7", "%*d|%*d|%.*d|%.*d", 4, 7, -4, 7, 3, 7, -3, 7);
    PRINTS("  0.50|0.500000", "%*.*f|%.*Lf", 6, 2, 0.5, -1, 0.5L);
    PRINTS("|0|0|1234567", "%.d|%#.0o|%#x|%'ld", 0, 0, 0, 1234567L);
    PRINTS("0xfedcba", "%p", (void *)0xfedcbaUL);
    PRINTS("0x0.000002p-126", "%a", 0x1p-149);
    PRINTS("1.00000e+06", "%#g", 999999.5);
    PRINTS("100% %y %", "100%% %y %");
}

static void check_counts(void)
{
    signed char tiny[2] = { -1, -1 };
    int plain[2] = { -1, -1 };
    long wide = -1;
    long long widest = -1;

    PRINTS("abcd", "a%hhnb%nc%lnd%lln", tiny, plain, &wide, &widest);
    CHECK(tiny[0] == 1 && tiny[1] == -1 && plain[0] == 2 && plain[1] == -1);
    CHECK(wide == 3 && widest == 4);

    strcpy(text, "........");
    CHECK(snprintf(text, 4, "%6d", 1234) == 6 && memcmp(text, "  1\0.", 5) == 0);
    CHECK(snprintf(text, 1, "abc") == 3 && memcmp(text, "\0 ", 2) == 0);
    CHECK(snprintf(NULL, 0, "%.2000f", 1.0) == 2002);
    CHECK(snprintf(NULL, 0, "%32767d", 1) == 32767);
    CHECK(snprintf(NULL, 0, "%40000d", 1) == -1 && errno == EOVERFLOW);
}

int main(void)
{
    check_text();
    check_layout();
    check_counts();
    CHECK(strfromf(text, sizeof text, "%.2e", 1250.0F) == 8 && strcmp(text, "1.25e+03") == 0);
    return 0;
}

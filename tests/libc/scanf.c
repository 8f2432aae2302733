/* SPDX-License-Identifier: BSD-2-Clause */
/* scanf, on strings and on streams. */
/* test: run sets=all -fno-builtin -Wno-format -KFemulation */
#include "check.h"
#include "random.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

/* Each format stores into one zeroed buffer.  The rest is what a stream then still holds. */
static const struct {
    const char *input;
    const char *format;
    int result;
    char stored[8];
    const char *rest;
} cases[] = {
    { "", "%d", EOF, "", "" },
    { "  ", "%s", EOF, "", "" },
    { "", "a", EOF, "", "" },
    { "", " %n", 0, "", "" },
    { "b", "a", 0, "", "b" },
    { "x", "%d", 0, "", "x" },
    { "-x", "%d", 0, "", "x" },
    { " -2x", "%d", 1, "\xfe\xff", "x" },
    { "-2", "%hhd", 1, "\xfe", "" },
    { "-2", "%zd", 1, "\xfe\xff\xff\xff", "" },
    { "-2", "%jd", 1, "\xfe\xff\xff\xff\xff\xff\xff\xff", "" },
    { "12345", "%2u", 1, "\x0c", "345" },
    { "0x1Fg", "%i", 1, "\x1f", "g" },
    { "0189", "%i", 1, "\x01", "89" },
    { "0b1", "%x", 1, "\xb1", "" },
    { "0b112", "%b", 1, "\x03", "2" },
    { "0xg", "%x", 0, "", "g" },
    { "0x1", "%1x", 1, "", "x1" },
    { "0xabcdef", "%p", 1, "\xef\xcd\xab", "" },
    { "1 2 3", "%*d%*lld%n", 0, "\x03", " 3" },
    { "ab", "a%lln", 0, "\x01", "b" },
    { "5 % x", "%d%%", 1, "\x05", " x" },
    { "7", "%d %d", 1, "\x07", "" },
    { " ab", "%c", 1, " ", "ab" },
    { "ab", "%3c", 0, "ab", "" },
    { " ab\tc", "%s", 1, "ab", "\tc" },
    { "\xff\xfez", "%2s", 1, "\xff\xfe", "z" },
    { "ab c", "%ls", 1, "a\0b", " c" },
    { "cab-", "%[a-c]", 1, "cab", "-" },
    { "]-ab", "%[]a-]", 1, "]-a", "b" },
    { "a^]", "%[^]]", 1, "a^", "]" },
    { " a", "%[a]", 0, "", " a" },
    { "1.5e1x", "%f", 1, "\0\0\x70\x41", "x" },
    { "1.59", "%3lg", 1, "\0\0\xc0\x3f", "9" },
    { "-InFx", "%Le", 1, "\0\0\x80\xff", "x" },
    { "100ergs", "%f", 0, "", "rgs" },
    { "2.5 7", "%*f%d", 1, "\x07", "" },
};

int main(void)
{
    for (unsigned i = 0; i < COUNT_OF(cases); i++) {
        _Alignas(long long) char stored[2][8] = { { 0 } };
        char rest[8] = { 0 };
        FILE *file = tmpfile();

        CHECK(file && fputs(cases[i].input, file) >= 0 && fseek(file, 0, SEEK_SET) == 0);
        if (sscanf(cases[i].input, cases[i].format, stored[0], NULL) != cases[i].result ||
            fscanf(file, cases[i].format, stored[1], NULL) != cases[i].result ||
            memcmp(stored[0], cases[i].stored, sizeof *stored) != 0 ||
            memcmp(stored[1], cases[i].stored, sizeof *stored) != 0 ||
            fread(rest, 1, sizeof rest, file) != strlen(cases[i].rest) ||
            strcmp(rest, cases[i].rest) != 0) {
            fprintf(stderr, "'%s' on '%s' fails\n", cases[i].format, cases[i].input);
            return 1;
        }
        CHECK(fclose(file) == 0);
    }

    char narrow[4] = "...";
    wchar_t wide[3] = { 0x101, 0x101, 0x101 };
    CHECK(sscanf("a b", "%s%ls", narrow, wide) == 2 && memcmp(narrow, "a\0.", 3) == 0);
    CHECK(wide[0] == L'b' && wide[1] == 0 && wide[2] == 0x101);
    return 0;
}

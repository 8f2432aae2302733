/* SPDX-License-Identifier: BSD-2-Clause */
/* The tuned string routines, at every alignment and every length around their thresholds. */
/* test: run sets=all -fno-builtin */
#define _GNU_SOURCE
#include "check.h"
#include "random.h"

#include <stdbool.h>
#include <string.h>

enum { MARGIN = 8, LONGEST = 168, ROOM = LONGEST + 3 * MARGIN, UNTOUCHED = 0xa5 };

static _Alignas(4) unsigned char pattern[ROOM];
static _Alignas(4) unsigned char area[ROOM];

static void fill_area(void)
{
    for (volatile unsigned char *byte = area; byte < area + ROOM; byte++)
        *byte = UNTOUCHED;
}

/* Whether the area holds these bytes at to, and is otherwise untouched.  A step of 0 repeats one.
 */
static bool area_holds(const unsigned char *to, const unsigned char *bytes, int step, int count)
{
    for (const unsigned char *byte = area; byte < area + ROOM; byte++) {
        if (*byte != (byte >= to && byte < to + count ? bytes[(int)(byte - to) * step] : UNTOUCHED))
            return false;
    }
    return true;
}

static void check_blocks(unsigned char *to, const unsigned char *from, int count)
{
    fill_area();
    CHECK(memcpy(to, from, count) == to && area_holds(to, from, 1, count));
    CHECK(memcmp(to, from, count) == 0);
    if (count) {
        unsigned at = random_below(count);
        to[at] ^= 1 << random_below(8);
        to[count - 1] ^= at + 1 < (unsigned)count ? random_bits() : 0;
        int order = memcmp(to, from, count);
        CHECK(to[at] > from[at] ? order > 0 : order < 0);
    }
    fill_area();
    CHECK(memset(to, 0x7700 | *from, count) == to && area_holds(to, from, 0, count));
}

static void check_move(int to, int from, int count)
{
    memcpy(area, pattern, ROOM);
    CHECK(memmove(area + to, area + from, count) == area + to);
    for (int i = 0; i < ROOM; i++)
        CHECK(area[i] == pattern[i >= to && i < to + count ? i - to + from : i]);
}

static void check_searches(const char *text, int length)
{
    int c = length && random_below(4) ? text[random_below(length)] : (int)random_bits();
    const char *first = NULL;
    const char *last = NULL;

    for (const char *next = text; next <= text + length; next++) {
        if (*next == (char)c) {
            first = first ? first : next;
            last = next;
        }
    }
    CHECK(strchr(text, c) == first && strrchr(text, c) == last);
    CHECK(strchr(text, 0) == text + length && strrchr(text, 0) == text + length);
    size_t limit = random_below(length + 2);
    CHECK(memchr(text, c, limit) == (first && first < text + limit ? first : NULL));
    CHECK(strlen(text) == (size_t)length);
    CHECK(strnlen(text, limit) == (limit < (size_t)length ? limit : (size_t)length));
    CHECK(strnlen(text, SIZE_MAX) == (size_t)length);
}

static void check_spans(const char *text, int length)
{
    char set[] = { text[0], text[length / 2], text[random_below(length + 1)], '\0' };
    size_t inside = 0;
    size_t outside = 0;

    while (text[inside] && strchr(set, text[inside]))
        inside++;
    CHECK(strspn(text, set) == inside);
    set[0] = text[random_below(length + 1)];
    while (!strchr(set, text[outside]))
        outside++;
    CHECK(strcspn(text, set) == outside);

    const char *ending = text + random_below(length + 1);
    const char *found = text;
    while (strncmp(found, ending, strlen(ending)) != 0)
        found++;
    CHECK(strstr(text, ending) == found);
}

static void check_others(void)
{
    char text[102] = "";
    char wanted[42] = "";

    /* False starts this long change the method of strstr. */
    memset(text, 'a', 100);
    memset(wanted, 'a', 40);
    CHECK(!strstr(text, strcat(wanted, "b")) && strstr(strcat(text, "b"), wanted) == text + 60);
    CHECK(strcasecmp("aZ@\xe9", "Az@\xe9") == 0 && strcasecmp("@", "`") < 0);
    CHECK(strcasecmp("ab", "A") > 0 && strcasecmp("_", "A") < 0 && strcasecmp("\xe9", "z") > 0);
    CHECK(memrchr("\xe9....\xe8...", 0xe9, 9) && memccpy(text, "....\xe9...", 0xe9, 8) == text + 5);
}

/* The strings are equal to begin with, and what follows them differs. */
static void check_order(char *a, const char *b, int length)
{
    CHECK(strcmp(a, b) == 0 && strncmp(a, b, SIZE_MAX) == 0);

    for (int tries = 0; tries < 3; tries++) {
        unsigned at = tries ? random_below(length + 1) : (unsigned)length;
        char kept = a[at];
        a[at] = (char)(tries == 1 && kept ? 0 : kept ^ 1 << random_below(8));
        const char *low = (unsigned char)a[at] < (unsigned char)b[at] ? a : b;
        const char *high = low == a ? b : a;
        CHECK(strcmp(low, high) < 0 && strcmp(high, low) > 0);
        CHECK(strncmp(a, b, at) == 0 && strncmp(low, high, at + 1) < 0);
        a[at] = kept;
    }
}

static void check_strings(unsigned char *to, unsigned char *from, int length)
{
    char *copy = (char *)to;
    const char *text = (const char *)from;
    unsigned char kept = from[length];

    from[length] = 0;
    check_searches(text, length);
    check_spans(text, length);
    fill_area();
    CHECK(strcpy(copy, text) == copy && area_holds(to, from, 1, length + 1));
    check_order(copy, text, length);

    int limit = (int)random_below(length + MARGIN);
    fill_area();
    CHECK(strncpy(copy, text, limit) == copy && to[limit] == UNTOUCHED);
    for (int i = 0; i < limit; i++)
        CHECK(to[i] == (i < length ? from[i] : 0));
    from[length] = kept;
}

int main(void)
{
    for (int count = 0; count <= LONGEST; count += count < 70 ? 1 : 7) {
        for (int skew = 0; skew < 16; skew++) {
            /* Plain text takes the quick paths, and other bytes the exact ones. */
            for (int range = 127; range <= 255; range += 128) {
                for (int i = 0; i < ROOM; i++)
                    pattern[i] = 1 + (unsigned)random_bits() % range;
                check_strings(area + MARGIN + skew / 4, pattern + skew % 4, count);
            }
            check_blocks(area + MARGIN + skew / 4, pattern + skew % 4, count);
            check_move(MARGIN + skew % 2, skew, count);
        }
    }
    check_others();
    return 0;
}

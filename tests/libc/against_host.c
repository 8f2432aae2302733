/* SPDX-License-Identifier: BSD-2-Clause */
/* Answers the cases of host/make_cases.c, and prints how many there were. */
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char line[1024];
static char found[512];

union single {
    uint32_t bits;
    float value;
};

static void parse_float(const char *text)
{
    char *end;
    errno = 0;
    union single number = { .value = strtof(text, &end) };
    sprintf(found, "%lx %td %d", number.bits, end - text, errno == ERANGE);

    union single scanned;
    if (*text && !*end && (sscanf(text, "%f", &scanned.value) != 1 || scanned.bits != number.bits))
        strcpy(found, "sscanf differs");
}

static void parse_integer(const char *text, int base)
{
    char *ends[3];
    errno = 0;
    long long wide = strtoll(text, &ends[0], base);
    int wide_error = errno == ERANGE;
    errno = 0;
    long narrow = strtol(text, &ends[1], base);
    int narrow_error = errno == ERANGE;
    errno = 0;
    unsigned long natural = strtoul(text, &ends[2], base);
    sprintf(found, "%lld %d %ld %d %lu %d %td", wide, wide_error, narrow, narrow_error, natural,
            errno == ERANGE, ends[0] - text);
    if (ends[0] != ends[1] || ends[0] != ends[2])
        strcpy(found, "the ends differ");

    long long scanned_wide;
    long scanned;
    if (base == 0 && !*ends[0] && !wide_error &&
        (sscanf(text, "%lli", &scanned_wide) != 1 || scanned_wide != wide ||
         sscanf(text, "%li", &scanned) != 1 || scanned != (long)wide))
        strcpy(found, "sscanf differs");
}

static void convert_time(const char *format, time_t when)
{
    struct tm *date = gmtime(&when);

    strftime(found, sizeof found, format, date);
    if (mktime(date) != when)
        strcpy(found, "mktime differs");
}

static void answer(char kind, uint32_t high, uint32_t low, const char *question)
{
    int count;

    switch (kind) {
    case 'i':
        count = sprintf(found, question, (int)low);
        break;
    case 'l':
        count = sprintf(found, question, low);
        break;
    case 'q':
        count = sprintf(found, question, (uint64_t)high << 32 | low);
        break;
    case 'f':
        count = sprintf(found, question, (union single){ low }.value);
        break;
    case 's':
        parse_float(question);
        return;
    case 'p':
        parse_integer(question, (int)low);
        return;
    default:
        convert_time(question, (time_t)low);
        return;
    }
    if ((size_t)count != strlen(found))
        strcpy(found, "a wrong count");
}

int main(void)
{
    FILE *cases = fopen("cases.txt", "r");
    long count = 0;
    int failures = 0;

    for (; cases && failures < 10 && fgets(line, sizeof line, cases); count++) {
        char *next = line + 2;
        uint32_t high = strtoul(strsep(&next, "\t"), NULL, 16);
        uint32_t low = strtoul(strsep(&next, "\t"), NULL, 16);
        const char *question = strsep(&next, "\t");
        const char *wanted = strsep(&next, "\n");

        answer(line[0], high, low, question);
        if (strcmp(found, wanted) != 0) {
            fprintf(stderr, "%c %lx %lx '%s': '%s', not '%s'\n", line[0], high, low, question,
                    found, wanted);
            failures++;
        }
    }
    printf("%ld\n", count);
    return failures != 0;
}

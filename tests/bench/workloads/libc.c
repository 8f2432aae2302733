/* SPDX-License-Identifier: BSD-2-Clause */
/* The library functions that firmware commonly calls.  Each op_* function wraps one, on short
   inputs (up to 15 bytes or items) or long ones (64 to 511).  Build with -fno-builtin and
   -KFemulation. */
#include <ctype.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef SEED
#define SEED 2463534242ul
#endif

enum { ROUNDS = 60, MOST_BYTES = 512, BLOCKS = 24 };

/* Keeps each result alive. */
#define OP(name, parameters, call)                                                                 \
    __attribute__((noipa)) long op_##name parameters                                               \
    {                                                                                              \
        return (long)(call);                                                                       \
    }
#define SHORT_AND_LONG(name, parameters, call)                                                     \
    OP(name##_short, parameters, call)                                                             \
    OP(name##_long, parameters, call)
#define RUN(name) (is_long ? op_##name##_long : op_##name##_short)

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* clang-format off */
SHORT_AND_LONG(memmove_up, (char *s, size_t n), memmove(s + 1 + (n & 3), s, n))
SHORT_AND_LONG(memmove_down, (char *s, size_t n), memmove(s, s + 1 + (n & 3), n))
SHORT_AND_LONG(memcmp, (const char *a, const char *b, size_t n), memcmp(a, b, n))
SHORT_AND_LONG(memchr, (const char *s, size_t n), memchr(s, '#', n))
SHORT_AND_LONG(strcpy, (char *to, const char *from), strcpy(to, from))
SHORT_AND_LONG(strncpy, (char *to, const char *from, size_t n), strncpy(to, from, n + n / 4))
SHORT_AND_LONG(strcat, (char *to, const char *from), strcat(to, from))
SHORT_AND_LONG(strncat, (char *to, const char *from, size_t n), strncat(to, from, n))
SHORT_AND_LONG(strncmp, (const char *a, const char *b, size_t n), strncmp(a, b, n))
SHORT_AND_LONG(strcasecmp, (const char *a, const char *b), strcasecmp(a, b))
SHORT_AND_LONG(strchr, (const char *s), strchr(s, '#'))
SHORT_AND_LONG(strrchr, (const char *s), strrchr(s, ' '))
SHORT_AND_LONG(strnlen, (const char *s), strnlen(s, MOST_BYTES))
SHORT_AND_LONG(strstr, (const char *s), strstr(s, "end#"))
SHORT_AND_LONG(strspn, (const char *s), strspn(s, "abcdefghijklmno "))
SHORT_AND_LONG(strcspn, (const char *s), strcspn(s, "\r\n#"))
SHORT_AND_LONG(strtok, (char *s), strtok(s, ",;#"))

SHORT_AND_LONG(atoi, (const char *s), atoi(s))
SHORT_AND_LONG(strtol, (const char *s), strtol(s, NULL, 10))
SHORT_AND_LONG(strtoul_hex, (const char *s), strtoul(s, NULL, 16))
SHORT_AND_LONG(strtoll, (const char *s), strtoll(s, NULL, 10))
SHORT_AND_LONG(strtod, (const char *s, double *value), (*value = strtod(s, NULL), 0))
SHORT_AND_LONG(sscanf_integer, (const char *s, long *value), sscanf(s, "%ld", value))
SHORT_AND_LONG(sscanf_text, (const char *s, char *to), sscanf(s, "%[^#]", to))
SHORT_AND_LONG(sscanf_float, (const char *s, float *value), sscanf(s, "%f", value))

SHORT_AND_LONG(sprintf_text, (char *to, const char *s), sprintf(to, "name=%s;", s))
SHORT_AND_LONG(sprintf_hex, (char *to, unsigned long value), sprintf(to, "%08lx", value))
SHORT_AND_LONG(sprintf_float, (char *to, double value), sprintf(to, "%.3f", value))
SHORT_AND_LONG(sprintf_general, (char *to, double value), sprintf(to, "%g", value))
SHORT_AND_LONG(printf, (const char *s, int value), printf("%s: %5d\n", s, value))
SHORT_AND_LONG(fwrite, (const char *s, size_t n), fwrite(s, 1, n, stdout))
SHORT_AND_LONG(fputs, (const char *s), fputs(s, stdout))
SHORT_AND_LONG(puts, (const char *s), puts(s))
OP(putchar, (int c), putchar(c))

SHORT_AND_LONG(malloc, (size_t n), malloc(n))
SHORT_AND_LONG(calloc, (size_t n), calloc(n, 1))
SHORT_AND_LONG(realloc, (void *block, size_t n), realloc(block, n))
SHORT_AND_LONG(free, (void *block), (free(block), 0))
SHORT_AND_LONG(qsort, (int *items, size_t n), (qsort(items, n, sizeof *items, compare_ints), 0))
SHORT_AND_LONG(bsearch, (int *items, size_t n, int key), bsearch(&key, items, n, sizeof key, compare_ints))

OP(rand, (void), rand())
OP(ldiv, (long a, long b), ldiv(a, b).rem)
OP(toupper, (int c), (toupper)(c))
OP(isalpha, (int c), (isalpha)(c))
OP(gmtime, (time_t when), gmtime(&when))
OP(mktime, (struct tm *date), mktime(date))
OP(strftime, (char *to, const struct tm *date), strftime(to, 32, "%Y-%m-%d %H:%M:%S", date))
/* clang-format on */

__attribute__((noipa)) void op_setjmp_longjmp(void)
{
    static jmp_buf buffer;

    if (!setjmp(buffer))
        longjmp(buffer, 1);
}

static uint32_t next(void)
{
    static uint32_t state = SEED;

    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

static size_t any_count(int is_long)
{
    return is_long ? 64 + next() % (MOST_BYTES - 64) : 1 + next() % 15;
}

static char source[MOST_BYTES + 8], target[2 * MOST_BYTES + 16];

/* Half of all strings are aligned, as arrays are; the rest start anywhere. */
static char *any_start(char *array)
{
    return next() & 1 ? array + (-(uintptr_t)array & 3) : array + next() % 4;
}

static void run_strings(int is_long)
{
    size_t n = any_count(is_long);
    char *from = any_start(source);
    char *to = any_start(target);

    for (size_t i = 0; i < n; i++)
        from[i] = "abcdefghijklmno "[next() % 16];
    from[n - 1] = '#';
    from[n] = '\0';

    RUN(strcpy)(to, from);
    RUN(memcmp)(to, from, n);
    RUN(strncmp)(to, from, n);
    RUN(strcasecmp)(to, from);
    RUN(memchr)(from, n);
    RUN(strchr)(from);
    RUN(strrchr)(from);
    RUN(strnlen)(from);
    RUN(strstr)(from);
    RUN(strspn)(from);
    RUN(strcspn)(from);
    RUN(strcat)(to, from);
    RUN(strncpy)(to, from, n);
    RUN(strncat)(to, from, n);
    RUN(strtok)(to);
    RUN(memmove_up)(to, n);
    RUN(memmove_down)(to, n);
    RUN(sscanf_text)(from, to);
    RUN(sprintf_text)(to, from);
    RUN(printf)(from, (int)n);
    RUN(fwrite)(from, n);
    RUN(fputs)(from);
    RUN(puts)(from);
}

/* Numbers have up to three digits, or about nine. */
static void run_numbers(int is_long)
{
    unsigned long number = is_long ? next() >> 1 : next() % 1000;
    long integer;
    float single;
    double real;

    sprintf(source, "%lu", is_long ? number >> 16 : number);
    RUN(atoi)(source);
    sprintf(source, "%lu", number);
    RUN(strtol)(source);
    RUN(strtoll)(source);
    RUN(sscanf_integer)(source, &integer);
    RUN(sprintf_hex)(source, number);
    RUN(strtoul_hex)(source);

    if (is_long)
        sprintf(source, "1.%lue%d", number, (int)(next() % 41) - 20);
    else
        sprintf(source, "%lu.%lu", number / 10, number % 10);
    RUN(strtod)(source, &real);
    RUN(sscanf_float)(source, &single);
    RUN(sprintf_float)(target, real);
    RUN(sprintf_general)(target, real);
}

/* Blocks live for random times, so that the heap is in pieces. */
static void run_heap(int is_long)
{
    static char *blocks[BLOCKS];

    for (int i = 0; i < BLOCKS / 2; i++) {
        char **block = &blocks[next() % BLOCKS];
        size_t n = any_count(is_long);
        if (!*block) {
            *block = (char *)(next() % 4 ? RUN(malloc) : RUN(calloc))(n);
        } else if (next() % 4) {
            RUN(free)(*block);
            *block = NULL;
        } else {
            *block = (char *)RUN(realloc)(*block, n);
        }
    }
}

static void run_sorting(int is_long)
{
    static int items[MOST_BYTES];
    size_t n = any_count(is_long);

    for (size_t i = 0; i < n; i++)
        items[i] = (int)(next() % 10000);
    RUN(qsort)(items, n);
    RUN(bsearch)(items, n, items[next() % n]);
}

static void run_others(void)
{
    int c = ' ' + (int)(next() % 95);
    struct tm *date = (struct tm *)op_gmtime((time_t)(next() >> 1));

    op_strftime(target, date);
    op_mktime(date);
    op_putchar(c);
    op_toupper(c);
    op_isalpha(c);
    op_rand();
    op_ldiv((long)(next() >> 1), (long)(next() >> 12) + 1);
    op_setjmp_longjmp();
}

int main(void)
{
    for (int round = 0; round < 2 * ROUNDS; round++) {
        int is_long = round & 1;
        run_strings(is_long);
        run_numbers(is_long);
        run_heap(is_long);
        run_sorting(is_long);
        run_others();
    }
    return 0;
}

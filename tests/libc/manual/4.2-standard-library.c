/* SPDX-License-Identifier: BSD-2-Clause */
/* test: run sets=all -KFemulation */
/* expect-status: 143 */
#include "check.h"

#include <errno.h>
#include <locale.h>
#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static volatile sig_atomic_t caught;

static void catch_signal(int number)
{
    caught = number;
}

static void check_signals(void)
{
    CHECK(signal(SIGINT, catch_signal) == SIG_DFL && raise(SIGINT) == 0 && caught == SIGINT);
    CHECK(signal(SIGINT, SIG_IGN) == SIG_DFL && raise(SIGINT) == 0);
    CHECK(signal(SIGINT, SIG_DFL) == SIG_IGN);
    CHECK(signal(99, SIG_IGN) == SIG_ERR && errno == EINVAL && raise(-1) != 0);
}

static void check_heap(void)
{
    char *start;
    char *end;

    __asm__("movd $__HEAP_START, %0" : "=r"(start));
    __asm__("movd $__HEAP_MAX, %0" : "=r"(end));
    CHECK(sbrk(10) == start && sbrk(0) == start + 10);
    CHECK(sbrk(end - start - 9) == (void *)-1 && errno == ENOMEM && sbrk(-11) == (void *)-1);
    CHECK(sbrk(end - start - 10) == start + 10 && !malloc(1) && sbrk(start - end) == end);

    char *block = malloc(100);
    CHECK(block >= start && block + 100 <= (char *)sbrk(0));
    free(memset(block, 1, 100));
    block = calloc(10, 10);
    CHECK(block && !block[0] && !block[99]);
    free(block);
}

/* A file has a buffer on the heap from its first transfer until it is closed. */
static void check_streams(void)
{
    CHECK(fileno(stdin) == 0 && fileno(stdout) == 1 && fileno(stderr) == 2);

    size_t closed_bytes = mallinfo().uordblks;
    FILE *file = fopen("file", "w");
    CHECK(file && fileno(file) == 3 && mallinfo().uordblks < closed_bytes + BUFSIZ);
    CHECK(fputc('x', file) == 'x' && mallinfo().uordblks > closed_bytes + BUFSIZ);
    CHECK(fclose(file) == 0 && mallinfo().uordblks == closed_bytes);
}

static void check_time(void)
{
    struct tm date = { .tm_year = 104, .tm_mon = 1, .tm_mday = 30 };

    CHECK(mktime(&date) == 1078099200L && date.tm_mon == 2 && date.tm_mday == 1);
    date.tm_year = 139;
    CHECK(mktime(&date) == -1);
    CHECK(difftime(100000, 1) == 99999);
}

static void check_jumps(void)
{
    static jmp_buf buffer;
    static int arrivals;

    switch (setjmp(buffer)) {
    case 0:
        CHECK(arrivals++ == 0);
        longjmp(buffer, 0);
    case 1:
        CHECK(arrivals++ == 1);
        longjmp(buffer, -300);
    case -300:
        break;
    default:
        CHECK(!"setjmp returned another value");
    }
    CHECK(arrivals == 2);
}

int main(void)
{
    check_signals();
    check_heap();
    check_streams();
    check_time();
    check_jumps();
    CHECK(strcmp(setlocale(LC_ALL, NULL), "C") == 0 && *localeconv()->decimal_point == '.');
    CHECK(MB_CUR_MAX == 1 && !system(NULL) && system("true") == -1 && errno == ENOSYS);
    return raise(SIGTERM);
}

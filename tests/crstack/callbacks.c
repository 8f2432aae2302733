/* SPDX-License-Identifier: BSD-2-Clause */
/* The library calls back into the program: constructors, a comparison, a stream and exit. */
#include <stdio.h>
#include <stdlib.h>

#ifndef DEEPEST
#define DEEPEST 0
#endif

static volatile char sink;

static inline __attribute__((always_inline)) void use_stack(int which)
{
    if (which == DEEPEST) {
        volatile char frame[2000];
        frame[0] = 1;
        sink = frame[0];
    }
}

__attribute__((constructor)) static void construct(void)
{
    use_stack(1);
}
__attribute__((destructor)) static void destroy(void)
{
    use_stack(2);
}
static void at_end(void)
{
    use_stack(3);
}

static int compare(const void *a, const void *b)
{
    use_stack(4);
    return *(const int *)a - *(const int *)b;
}

static int put(char c, FILE *file)
{
    (void)file;
    use_stack(5);
    return (unsigned char)c;
}

int main(void)
{
    static FILE device = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
    static int values[] = { 3, 1, 2 };
    float scanned = 0;
    atexit(at_end);
    qsort(values, 3, sizeof values[0], compare);
    sscanf("2.5", "%f", &scanned);
    fprintf(&device, "%d %f %lld", values[0], scanned, 1LL << 40);
    printf("%d\n", values[2]);
    return 0;
}

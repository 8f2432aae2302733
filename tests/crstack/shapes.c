/* SPDX-License-Identifier: BSD-2-Clause */
/* One shape of call graph for each -DSHAPE.  Every run takes its deepest path. */
#include <alloca.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#define APART __attribute__((noipa))

static volatile int three = 3, sink;

APART static int fill(volatile char *bytes, int count)
{
    bytes[count - 1] = bytes[0] = 1;
    return 0;
}

#define WITH_FRAME(name, bytes)                                                                    \
    APART static int name(void)                                                                    \
    {                                                                                              \
        volatile char frame[bytes];                                                                \
        return fill(frame, bytes) + frame[0] - 1;                                                  \
    }
WITH_FRAME(small, 20)
WITH_FRAME(large, 300)

APART static int many(int count, ...)
{
    va_list arguments;
    va_start(arguments, count);
    sink = (int)va_arg(arguments, long);
    va_end(arguments);
    return large();
}

APART static int tail(void)
{
    return three ? large() : small();
}

APART static int direct(void)
{
    return small() + tail() + many(4, 1L, 2L, 3L, 4L);
}

APART static int table(void)
{
    switch (three) {
    case 0:
        return small() + 1;
    case 1:
        sink = 7;
        break;
    case 2:
        return sink / 9;
    case 3:
        return many(2, 1L, 2L) * 5;
    case 4:
        sink++;
        break;
    case 5:
        sink *= 11;
        break;
    case 6:
        return small() - 4;
    case 7:
        sink ^= 99;
        break;
    }
    return 1;
}

APART static int labels(void)
{
    static void *const places[] = { &&shallow, &&shallow, &&none, &&deep };
    goto *places[three];
shallow:
    return small() + 1;
deep:
    return large() * 3;
none:
    return 1;
}

static int (*const volatile handlers[])(void) = { small, small, small, large };

APART static int pointer(void)
{
    return handlers[three]() * 2;
}

APART static int tail_pointer(void)
{
    return handlers[three]();
}

APART static int recursive(int count)
{
    volatile char frame[10];
    frame[0] = 0;
    return (count > 1 ? recursive(count - 1) : large()) + frame[0];
}

APART static int pong(int count);

APART static int ping(int count)
{
    return (count > 1 ? pong(count) : large()) + sink;
}

APART static int pong(int count)
{
    volatile char frame[10];
    frame[0] = 0;
    return ping(count - 1) + frame[0];
}

APART static int dynamic(void)
{
    return fill(alloca(three * 32), three) + large();
}

APART static int array(void)
{
    int sum = 0;
    for (int i = 1; i <= three; i++) {
        char bytes[i * 32];
        sum += fill(bytes, i) + large();
    }
    return sum;
}

APART static _Noreturn void stop(int status, ...)
{
    _Exit(status + large());
}

/* What stop's callers push is never popped, which must not look like growth. */
APART static int no_return(void)
{
    for (int i = 0; i < 10; i++) {
        if (i == three)
            stop(0, 1L, 2L);
        sink = small();
    }
    return 1;
}

static jmp_buf landing;

APART static void leap(void)
{
    longjmp(landing, 1 + large());
}

APART static int jumps(void)
{
    if (!setjmp(landing))
        leap();
    return 0;
}

int main(void)
{
    (void)direct, (void)table, (void)labels, (void)pointer, (void)tail_pointer, (void)recursive;
    (void)ping, (void)dynamic, (void)array, (void)no_return, (void)jumps;
#ifdef SHAPE
    return SHAPE;
#endif
}

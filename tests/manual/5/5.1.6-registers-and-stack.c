/* SPDX-License-Identifier: BSD-2-Clause */
/* Scratch and non-scratch registers (5.1.6), and the stack (5.1.7), in both directions. */
/* test: run sets=lib16c_O,lib16c_near_Os,lib16cp_far_O probe.sp */
/* test: run sets=lib16c_O,lib16cp_O -O0 probe.sp */
#include "check.h"
#include "probe.h"

#ifdef __CR16CP__
#define BUS_BYTES 4
#else
#define BUS_BYTES 2
#endif

static volatile int one = 1;
static volatile long sink;

/* Keeps more values across a call than there are registers. */
static int crowded(void)
{
    int a = one, b = one * 2, c = one * 3, d = one * 4, e = one * 5, f = one * 6;
    long g = one * 0x10007L, h = one * 0x20008L, i = one * 0x30009L;

    probe_callee();
    return a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 0x10007L &&
           h == 0x20008L && i == 0x30009L;
}

static int copies_a_block(void)
{
    static struct {
        int words[50];
    } blocks[2] = { { { [49] = 1 } } };

    blocks[one] = blocks[one - 1];
    return blocks[1].words[49];
}

static int calls_helpers(void)
{
    sink = (long)(one * 0x123456789LL / (one + 2)) % (one + 6L);
    return 1;
}

static int odd_frame(void)
{
    volatile char bytes[5];

    bytes[one] = 1;
    probe_callee();
    return bytes[one] && (unsigned long)bytes >= probe_sp;
}

static int saves_one_word(void)
{
    int kept = one;

    probe_callee();
    return kept;
}

static int variable_frame(void)
{
    volatile char bytes[one + 2];

    bytes[one] = 1;
    probe_callee();
    return bytes[one];
}

static int odd_arguments(void)
{
    extern void variadic_callee(int, ...) PROBE_CALLEE;

    variadic_callee(1, 2, 3);
    return one;
}

int main(void)
{
    static int (*const functions[])(void) = { crowded,      copies_a_block, calls_helpers,
                                              odd_frame,    saves_one_word, variable_frame,
                                              odd_arguments };

    for (unsigned i = 0; i < sizeof functions / sizeof functions[0]; i++) {
        CHECK(probe_caller((void (*)(void))functions[i]));
        CHECK(probe_return[0] == 1);
        CHECK(probe_sp % BUS_BYTES == 0);
        /* The stack grows down. */
        CHECK(probe_sp < (unsigned long)__builtin_frame_address(0));
    }
    return 0;
}

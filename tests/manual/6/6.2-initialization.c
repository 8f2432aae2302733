/* SPDX-License-Identifier: BSD-2-Clause */
/* What start has done by the time of main, and that it calls exit afterwards. */
/* test: run sets=lib16c_O,lib16c_near_Os,lib16cp_far_O */
/* expect-status: 3 */
/* expect-output: exit */
/* expect-output: destructor */
#include "check.h"

#include <asm.h>
#include <stdlib.h>

extern void *const _dispatch_table[];
extern char stack_bottom[] __asm__("__STACK_START");
extern char interrupt_stack_bottom[] __asm__("__ISTACK_START");
extern char constructors[] __asm__("__CTOR_LIST");
extern char constructors_end[] __asm__("__CTOR_END");

volatile int i = 5;
volatile int uninitialized;
static volatile int seen_by_constructor;

__attribute__((constructor)) static void construct(void)
{
    seen_by_constructor = i + uninitialized;
}

__attribute__((destructor)) static void destruct(void)
{
    CHECK(write(1, "destructor\n", 11) == 11);
}

static void at_exit(void)
{
    CHECK(write(1, "exit\n", 5) == 5);
}

int main(void)
{
    static const void *const volatile addresses[] = { _dispatch_table, interrupt_stack_bottom,
                                                      stack_bottom, constructors,
                                                      constructors_end };
    unsigned long value;

    _sprd_("intbase", value);
    CHECK(value == (unsigned long)addresses[0]);
    _sprd_("isp", value);
    CHECK(value == (unsigned long)addresses[1]);
    CHECK((unsigned long)addresses[2] - (unsigned long)__builtin_frame_address(0) < 64);
    CHECK((unsigned long)addresses[4] - (unsigned long)addresses[3] == 4);
    CHECK(i == 5 && uninitialized == 0 && seen_by_constructor == 5);
    CHECK(atexit(at_exit) == 0);
    return 3;
}

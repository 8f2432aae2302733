/* SPDX-License-Identifier: BSD-2-Clause */
/* A trap within the deepest call, and interrupts that could come on top of both. */
#include <asm.h>

static volatile char sink;

#define USE_STACK(bytes)                                                                           \
    do {                                                                                           \
        volatile char frame[bytes];                                                                \
        frame[0] = frame[(bytes) - 1] = 1;                                                         \
        sink = frame[0];                                                                           \
    } while (0)

/* The saved address is that of the excp itself. */
__attribute__((interrupt)) void __vector_svc(void)
{
    unsigned long *saved;
    USE_STACK(50);
    _sprd_("isp", saved);
    ++*saved;
}

#ifdef INTERRUPTS
__attribute__((interrupt)) void __vector_16(void)
{
    USE_STACK(100);
}

__attribute__((interrupt)) void __vector_17(void)
{
    USE_STACK(200);
#ifdef NESTING
    set_i_bit();
#endif
}

__attribute__((interrupt)) void __vector_nmi(void)
{
    USE_STACK(400);
}
#endif

#ifdef INSTALLED
__attribute__((interrupt)) static void installed(void)
{
    USE_STACK(1000);
}

void (*volatile ram_table[32])(void);
#endif

int main(void)
{
#ifdef INSTALLED
    ram_table[20] = installed;
#endif
    USE_STACK(30);
    _excp_(svc);
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* A dispatch table as in manual 6.4.3, in ROM or RAM.  It borrows the other handlers. */
/* test: run sets=all -DQUALIFIER=const */
/* test: run sets=lib16c_O,lib16cp_far_O -DQUALIFIER= */
/* test: run -DQUALIFIER=const -flto */
#include <asm.h>
#include <stdlib.h>

void nmi(void), dvz(void), flg(void), bpt(void), trc(void), und(void), iad(void);

#pragma trap(svc)
void svc(void)
{
    _Exit(0);
}

void *QUALIFIER _dispatch_table[] = { 0, nmi, 0, 0, 0, svc, dvz, flg, bpt, trc, und, 0, iad };

int main(void)
{
    /* INTBASE has 24 bits, whatever the data model. */
    const void *volatile address = _dispatch_table;
    if ((unsigned long)address < 0x1000000)
        _excp_(svc);
    return 1;
}

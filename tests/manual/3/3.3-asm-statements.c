/* SPDX-License-Identifier: BSD-2-Clause */
/* A regular asm statement is copied as it is; the macros compile as strict C90 too. */
/* test: compile -O2 */
/* test: compile -O0 -ansi -pedantic */
/* expect-asm: ^\s*movw \$5, r0 # 100% as written$ */
/* expect-asm: \saddw\s */
/* expect-asm: \sspr\s+psr, r */
/* expect-asm: \swait$ */
/* expect-asm: \seiwait$ */
#include <asm.h>

int i, j;

unsigned example(void)
{
    unsigned int tmp;

    __asm__("movw $5, r0 # 100% as written");
    _addw_(i, j);
    _spr_("psr", tmp);
    _wait_();
    _eiwait_();
    return tmp;
}

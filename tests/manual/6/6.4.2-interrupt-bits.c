/* SPDX-License-Identifier: BSD-2-Clause */
/* The E and I bits: their state at reset, and the four macros. */
/* test: run sets=lib16c_O,lib16cp_Os */
/* test: run -O0 */
#include "check.h"

#include <asm.h>

enum { E = 0x200, I = 0x800 };

static unsigned bits(void)
{
    unsigned psr;

    _spr_("psr", psr);
    return psr & (E | I);
}

int main(void)
{
    CHECK(bits() == E);
    _di_();
    CHECK(bits() == 0);
    _ei_();
    CHECK(bits() == E);
    set_i_bit();
    CHECK(bits() == (E | I));
    _di_();
    CHECK(bits() == I);
    _ei_();
    CHECK(bits() == (E | I));
    clear_i_bit();
    CHECK(bits() == E);
    return 0;
}

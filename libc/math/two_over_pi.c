/* SPDX-License-Identifier: BSD-2-Clause */
/* Written by tests/arith/write_constants.c; see "make math-constants". */
#include "constants.h"

/* clang-format off */
const uint32_t __math_two_over_pi[] = {
    0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab,
};

/* SPDX-License-Identifier: BSD-2-Clause */
/* Written by tests/arith/write_constants.c; see "make math-constants". */
#include "constants.h"

/* clang-format off */
const uint32_t __math_arctangent_terms[] = {
    0x55555552, 0x33332dfc, 0x2490fa18, 0x1c52a473, 0x15efa270, 0x0c910870,
};

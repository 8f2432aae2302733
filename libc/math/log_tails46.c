/* SPDX-License-Identifier: BSD-2-Clause */
/* Written by tests/arith/write_constants.c; see "make math-constants". */
#include "constants.h"

/* clang-format off */
const int8_t __math_log_tails46[] = {
       0,  -32, -126,  -37,   44,   20,   90,  -43,  -68,   71,   -6,  -34,  -55,  -20,  -85,  127,
      77, -102,   29,  -79,  -90,  121, -100,  101,   94,  119, -119,   52,  -50,  -49,  -62, -106,
    -105, -120, -113,   26, -103,  107,  -60, -120,    9,  117,  -94,  -66,   85, -103,   40,  -79,
    -126,  -96,   98,  -99,   36,   67,   84,  -85,  -27,   61,   -3,  -41, -116,    4,   62,   71,
};

/* SPDX-License-Identifier: BSD-2-Clause */
/* Written by tests/arith/write_constants.c; see "make math-constants". */
#ifndef MATH_CONSTANTS_H
#define MATH_CONSTANTS_H

#include <stdint.h>

/* A tail is what the constant before it leaves out. */
#define LN2_Q15 INT16_C(22713)
#define LN2_TAIL_Q34 INT16_C(24543)
#define LN2_Q24 INT32_C(11629080)
#define LN2_TAIL_Q46 INT32_C(-134028)
#define HALF_PI_Q31 UINT32_C(3373259426)
#define HALF_PI_TAIL_Q47 UINT16_C(8552)
#define HALF_PI_TAIL_Q63 UINT16_C(49717)
#define TWO_OVER_PI_Q16 UINT16_C(41722)

/* A step is ln(2) / 64; the last is the number of steps in 1, rounded down. */
#define EXP_STEP_Q32 UINT32_C(46516319)
#define EXP_STEP_TAIL_Q48 UINT16_C(57159)
#define EXP_STEPS_Q9 UINT16_C(47274)

/* Polynomials in r^2, with alternating signs, for r <= 0.8. */
#define SINE_0_Q32 UINT32_C(715827883)
#define SINE_1_Q32 UINT32_C(35791387)
#define SINE_2_Q28 UINT16_C(53258)
#define SINE_3_Q28 UINT16_C(731)
#define COSINE_0_Q32 UINT32_C(2147483646)
#define COSINE_1_Q32 UINT32_C(178956894)
#define COSINE_2_Q32 UINT32_C(5964632)
#define COSINE_3_Q31 UINT16_C(52509)

/* The same for r <= 3/7, as Q32. */
#define ARCTANGENT_TERMS 6
extern const uint32_t __math_arctangent_terms[ARCTANGENT_TERMS];

/* 1 / sqrt(i / 64) for i = 64..256, as Q16, lowered so that no chord is too high. */
extern const uint16_t __math_inverse_roots[];

/* 2^(i / 64), as Q30. */
extern const uint32_t __math_powers_of_two[];

/* The inverse of about 1 + i / 64, and the logarithm of what it truly inverts. */
struct log_point {
    int32_t log24;
    int16_t tail38;
    uint16_t inverse14;
};
extern const struct log_point __math_log_points[];
extern const int8_t __math_log_tails46[];

/* 2/pi, from the bit of weight 2^31 downward. */
extern const uint32_t __math_two_over_pi[];

#endif

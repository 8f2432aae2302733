/* SPDX-License-Identifier: BSD-2-Clause */
#include "trigonometry.h"

float __math_sine(uint32_t magnitude, unsigned quadrant)
{
    struct angle angle = reduced_angle(magnitude);
    uint32_t u32 = square32_of(angle.size);
    struct scaled size;

    quadrant += angle.quadrant;
    if (quadrant & 1) {
        size = cosine_of(u32);
    } else {
        quadrant += 2U * angle.negative;
        size = sine_of(angle.size, u32);
    }
    return float_of(rounded(size) | (uint32_t)(uint16_t)(quadrant >> 1 << 15) << 16);
}

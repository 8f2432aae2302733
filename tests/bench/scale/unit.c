/* SPDX-License-Identifier: BSD-2-Clause */
/* One file of a large firmware, with about 1 KB of code.  It is compiled once, and each copy of its
   assembly has numbers in place of SELF, NEAR and FAR, so calls and data cross files at every
   distance. */
#include <stdint.h>

extern uint16_t state_NEAR[8], state_FAR[8];
uint16_t mix_NEAR(uint16_t value), mix_FAR(uint16_t value);
uint16_t mix_SELF(uint16_t value), run_SELF(void);

uint16_t state_SELF[8] = { 1, 2, 3, 4, 5, 6, 7, 8 };
static uint32_t totals[4];

__attribute__((noipa)) uint16_t mix_SELF(uint16_t value)
{
    return (uint16_t)(value * 3 + 1);
}

#define STEP(n)                                                                                    \
    __attribute__((noipa)) static uint16_t step_##n(uint16_t value)                                \
    {                                                                                              \
        for (int i = 0; i < 2; i++) {                                                              \
            if (value & 1U << (n))                                                                 \
                value = mix_NEAR(value) ^ state_FAR[n];                                            \
            else                                                                                   \
                value = mix_FAR(value + state_NEAR[n]) + state_SELF[value & 7];                    \
            totals[(n) & 3] += value;                                                              \
        }                                                                                          \
        return value > 1000 * (n) ? mix_NEAR(value) : mix_FAR(value / 2);                          \
    }
STEP(0)
STEP(1)
STEP(2)
STEP(3)
STEP(4)
STEP(5)
STEP(6)
STEP(7)

uint16_t run_SELF(void)
{
    uint16_t value = step_7(step_6(step_5(step_4(step_3(step_2(step_1(step_0(1))))))));
    return (uint16_t)(value + totals[value & 3]);
}

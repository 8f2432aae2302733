/* SPDX-License-Identifier: BSD-2-Clause */
/* Ordinary firmware work with no library calls, which GDB's simulator can run too: a CRC, a sort
   and a filter.  ROUNDS sets the length, and the exit status sums up the results. */
#include <stdint.h>

enum { COUNT = 128, TAPS = 16 };

static uint16_t samples[COUNT];

__attribute__((noinline)) static uint16_t crc_step(uint16_t crc, uint8_t byte)
{
    crc ^= (uint16_t)byte << 8;
    for (int bit = 0; bit < 8; bit++)
        crc = crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1;
    return crc;
}

__attribute__((noinline)) static void sort(uint16_t *values, unsigned count)
{
    if (count < 2)
        return;

    unsigned low = 0;
    for (unsigned i = 0; i < count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the pivot itself makes low > 0. */
        if (values[i] <= values[count - 1]) {
            uint16_t value = values[i];
            values[i] = values[low];
            values[low++] = value;
        }
    }
    sort(values, low - 1);
    sort(values + low, count - low);
}

__attribute__((noinline)) static uint16_t filter(const uint16_t *values)
{
    uint16_t sum = 0;
    for (unsigned i = 0; i < TAPS; i++)
        sum += values[i] * (i + 1);
    return sum;
}

int main(void)
{
    uint16_t state = 1;

    for (unsigned round = 0; round < ROUNDS; round++) {
        for (unsigned i = 0; i < COUNT; i++)
            samples[i] = state = crc_step(state, (uint8_t)i);
        sort(samples, COUNT);
        for (unsigned i = 0; i < COUNT - TAPS; i++)
            state ^= filter(samples + i);
    }
    return state & 0x3F;
}

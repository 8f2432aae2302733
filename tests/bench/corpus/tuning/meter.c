/* SPDX-License-Identifier: BSD-2-Clause */
/* An electricity meter in 64-bit arithmetic: energy sums, RMS values, a nanosecond clock and a
 * calendar. */
#include "corpus.h"

enum { SAMPLES = 32, PERIODS = 24 };

static uint32_t square_root(uint64_t value)
{
    uint64_t root = 0;
    for (uint64_t bit = 1ULL << 62; bit; bit >>= 2) {
        if (value >= root + bit) {
            value -= root + bit;
            root = (root >> 1) + bit;
        } else {
            root >>= 1;
        }
    }
    return (uint32_t)root;
}

static uint64_t ticks_to_nanoseconds(uint64_t ticks, uint32_t hertz)
{
    return ticks / hertz * 1000000000 + ticks % hertz * 1000000000 / hertz;
}

/* Years start in March here, so that the leap day comes last. */
static void digest_date(uint64_t nanoseconds)
{
    uint32_t seconds = (uint32_t)(nanoseconds / 1000000000);
    uint32_t days = seconds / 86400 + 719468, day_of_era = days % 146097;
    uint32_t year_of_era =
        (day_of_era - day_of_era / 1460 + day_of_era / 36524 - day_of_era / 146096) / 365;
    uint16_t day_of_year =
        (uint16_t)(day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100));
    uint16_t month = (5 * day_of_year + 2) / 153;
    digest32(year_of_era + days / 146097 * 400);
    digest16(month);
    digest16(day_of_year - (153 * month + 2) / 5);
    digest32(seconds % 86400 / 60);
}

int main(void)
{
    int64_t energy = 0;
    uint64_t ticks = 17000000000000000;
    for (int period = 0; period < PERIODS; period++) {
        static int16_t volts[SAMPLES], amps[SAMPLES];
        int64_t power = 0;
        uint64_t volts_squared = 0, amps_squared = 0;
        fill_speech(volts, SAMPLES);
        fill_speech(amps, SAMPLES);
        for (int i = 0; i < SAMPLES; i++) {
            int32_t v = (int32_t)volts[i] * 517, a = (int32_t)amps[i] * 301;
            power += (int64_t)v * a;
            volts_squared += (uint64_t)((int64_t)v * v);
            amps_squared += (uint64_t)((int64_t)a * a);
        }
        uint32_t rms_volts = square_root(volts_squared / SAMPLES),
                 rms_amps = square_root(amps_squared / SAMPLES);
        int64_t apparent = (int64_t)rms_volts * rms_amps + 1;
        digest32((uint32_t)(power / SAMPLES * 1000 / apparent));
        energy += power >> (period & 7);
        ticks += (uint64_t)next_random() << 29;
        digest_date(ticks_to_nanoseconds(ticks, 10368000 + (uint32_t)period));
    }
    digest32((uint32_t)energy);
    digest32((uint32_t)(energy >> 32));
    return verdict(0x6c8ab537);
}

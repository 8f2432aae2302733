/* SPDX-License-Identifier: BSD-2-Clause */
/* Field-oriented motor control in fixed point: CORDIC, frame changes, PI loops and space-vector
 * PWM. */
#include "corpus.h"

enum { STEPS = 300, PWM_PERIOD = 1200 };

struct vector {
    int16_t x, y;
};

struct controller {
    int16_t proportional_gain, integral_gain, limit; /* gains in Q12 */
    int32_t integral;
};

static int16_t multiply_q15(int16_t a, int16_t b)
{
    return (int16_t)(((int32_t)a * b + 0x4000) >> 15);
}

static int32_t clamp(int32_t value, int32_t limit)
{
    return value > limit ? limit : value < -limit ? -limit : value;
}

/* Cosine and sine in Q15; a full turn is 65536. */
static struct vector unit_vector(uint16_t angle)
{
    static const int16_t arctangents[] = {
        8192, 4836, 2555, 1297, 651, 326, 163, 81, 41, 20, 10, 5
    };
    int32_t x = 19890L << 8, y = 0;
    if ((uint16_t)(angle + 0x4000) & 0x8000) {
        angle += 0x8000;
        x = -x;
    }
    int16_t left = (int16_t)angle;
    for (unsigned i = 0; i < COUNT(arctangents); i++) {
        int32_t dx = y >> i, dy = x >> i;
        if (left >= 0) {
            x -= dx;
            y += dy;
            left = (int16_t)(left - arctangents[i]);
        } else {
            x += dx;
            y -= dy;
            left = (int16_t)(left + arctangents[i]);
        }
    }
    return (struct vector){ (int16_t)(x >> 8), (int16_t)(y >> 8) };
}

static struct vector rotate(struct vector v, struct vector by)
{
    return (struct vector){ (int16_t)(multiply_q15(v.x, by.x) - multiply_q15(v.y, by.y)),
                            (int16_t)(multiply_q15(v.x, by.y) + multiply_q15(v.y, by.x)) };
}

static int16_t control(struct controller *c, int16_t error)
{
    c->integral = clamp(c->integral + (int32_t)c->integral_gain * error, (int32_t)c->limit * 4096);
    return (int16_t)clamp((c->integral + (int32_t)c->proportional_gain * error) / 4096, c->limit);
}

static void modulate(struct vector volts, uint16_t supply)
{
    int16_t part = multiply_q15(volts.y, 28378);
    int16_t phases[3] = { volts.x, (int16_t)(part - volts.x / 2), (int16_t)(-part - volts.x / 2) };
    int16_t least = phases[0], most = phases[0];
    for (int i = 1; i < 3; i++) {
        if (phases[i] < least)
            least = phases[i];
        if (phases[i] > most)
            most = phases[i];
    }
    for (int i = 0; i < 3; i++)
        digest16((uint16_t)(PWM_PERIOD / 2 +
                            (int32_t)(phases[i] - (least + most) / 2) * PWM_PERIOD / supply));
}

int main(void)
{
    static struct controller flux = { 3000, 200, 9000, 0 }, torque = { 3500, 250, 9000, 0 },
                             speed = { 9000, 40, 6000, 0 };
    struct vector amps = { 0, 0 };
    uint32_t position = 0;
    int32_t velocity = 0;
    for (int step = 0; step < STEPS; step++) {
        struct vector rotor = unit_vector((uint16_t)(position >> 16));
        struct vector seen = rotate(amps, (struct vector){ rotor.x, (int16_t)-rotor.y });
        int16_t wanted = control(&speed, (int16_t)(900 - (velocity >> 16)));
        struct vector drive = { control(&flux, (int16_t)-seen.x),
                                control(&torque, (int16_t)(wanted - seen.y)) };
        struct vector volts = rotate(drive, rotor);
        modulate(volts, 30000 + (next_random() & 1023));

        amps.x = (int16_t)(amps.x + (volts.x - amps.x) / 6);
        amps.y = (int16_t)(amps.y + (volts.y - amps.y) / 6);
        velocity += (int32_t)seen.y * 150 - velocity / 512;
        position += (uint32_t)velocity;
    }
    return verdict(0x9a45397b);
}

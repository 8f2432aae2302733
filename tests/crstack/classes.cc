// SPDX-License-Identifier: BSD-2-Clause
// For classes.sh: virtual calls, overloads, the heap, and a function named like one of libc's.
#include <vector>

namespace plant
{

struct Motor {
    virtual int step(int speed) = 0;
};

struct Stepper : Motor {
    int step(int speed) override
    {
        volatile char history[300];
        history[speed] = 0;
        return history[speed];
    }
};

[[gnu::noipa]] int drive(Motor &motor)
{
    return motor.step(1) + 1;
}

[[gnu::noipa]] int turn(Motor &motor)
{
    return motor.step(2) + 1;
}

[[gnu::noipa]] int turn(Motor &motor, int speed)
{
    return motor.step(speed) + 1;
}

} // namespace plant

struct Fixed {
    volatile int depth;
};

[[gnu::noipa]] void sqrt(Fixed &value)
{
    if (value.depth--)
        sqrt(value);
    value.depth = 0;
}

int main()
{
    std::vector<plant::Stepper> motors(2);
    Fixed value = { 5 };
    sqrt(value);
    return drive(motors[0]) + turn(motors[1]) + turn(motors[1], 3) - 3;
}

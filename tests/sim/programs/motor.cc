/* SPDX-License-Identifier: BSD-2-Clause */
/* Faults in a C++ member function. */

struct Motor {
    volatile int *port;
    void turn(int steps);
};

__attribute__((noinline)) void Motor::turn(int steps)
{
    *port = steps;
}

Motor motor = { reinterpret_cast<volatile int *>(0x10) };

int main()
{
    motor.turn(1);
    return 0;
}

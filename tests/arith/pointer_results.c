/* SPDX-License-Identifier: BSD-2-Clause */
/* Part of the harness: each result of a function that stores one through a pointer. */
#include <math.h>

float frexp_fraction(float x);
int frexp_power(float x);
float modf_fraction(float x);
float modf_whole(float x);

float frexp_fraction(float x)
{
    return frexpf(x, &(int){ 0 });
}

int frexp_power(float x)
{
    int power;

    frexpf(x, &power);
    return power;
}

float modf_fraction(float x)
{
    return modff(x, &(float){ 0 });
}

float modf_whole(float x)
{
    float whole;

    modff(x, &whole);
    return whole;
}

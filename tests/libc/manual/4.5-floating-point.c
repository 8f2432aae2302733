/* SPDX-License-Identifier: BSD-2-Clause */
/* Table 4-2, by name. */
/* test: run sets=all -KFemulation */
#include "check.h"

float __addsf3(float, float);
float __subsf3(float, float);
float __mulsf3(float, float);
float __divsf3(float, float);
float __negsf2(float);
float __floatsisf(long);
long __fixsfsi(float);
unsigned long __fixunssfsi(float);
int __eqsf2(float, float);
int __nesf2(float, float);
int __gtsf2(float, float);
int __gesf2(float, float);
int __ltsf2(float, float);
int __lesf2(float, float);

int main(void)
{
    CHECK(__addsf3(3, 0.5F) == 3.5F && __subsf3(3, 0.5F) == 2.5F);
    CHECK(__mulsf3(3, 0.5F) == 1.5F && __divsf3(3, 0.5F) == 6 && __negsf2(3) == -3);
    CHECK(__floatsisf(16777217) == 16777216.0F && __fixsfsi(-70000.75F) == -70000);
    CHECK(__fixunssfsi(4e9F) == 4000000000UL);
    for (int i = 1; i <= 3; i++) {
        float x = __floatsisf(i);
        CHECK(__eqsf2(x, 2) == (i == 2) && __nesf2(x, 2) == (i != 2));
        CHECK(__gtsf2(x, 2) == (i > 2) && __gesf2(x, 2) == (i >= 2));
        CHECK(__ltsf2(x, 2) == (i < 2) && __lesf2(x, 2) == (i <= 2));
    }
    return 0;
}

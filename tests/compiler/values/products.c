/* SPDX-License-Identifier: BSD-2-Clause */
/* Narrowed and inline products and quotients agree with the library's full-width ones. */
/* test: run sets=lib16c_O,lib16cp_O -O2 */
/* test: run -O2 -mmac */
/* test: run sets=lib16c_Os */
#include "check.h"
#include "random.h"

uint64_t __muldi3(uint64_t a, uint64_t b);
int64_t __divdi3(int64_t a, int64_t b);
int64_t __moddi3(int64_t a, int64_t b);

#define PRODUCT(wide, a, b) CHECK((wide)(a) * (wide)(b) == (wide)__muldi3((wide)(a), (wide)(b)))

#define QUOTIENT(wide, a, b)                                                                       \
    CHECK((b) == 0 || ((wide)(a) / (b) == __divdi3(a, b) && (wide)(a) % (b) == __moddi3(a, b)))

__attribute__((noipa)) static void check_products(uint64_t a, uint64_t b)
{
    PRODUCT(int32_t, (int16_t)a, (int16_t)b);
    PRODUCT(int32_t, (uint16_t)a, (int16_t)b);
    PRODUCT(uint32_t, (int16_t)a, (int16_t)b);
    PRODUCT(uint32_t, (uint16_t)a, (uint16_t)b);
    PRODUCT(uint32_t, (uint32_t)a >> 16, (int32_t)b >> 16);
    PRODUCT(uint32_t, (int16_t)a, -22713L * 512);
    PRODUCT(uint32_t, a, b);
    PRODUCT(uint32_t, a, a);
    PRODUCT(int64_t, (int32_t)a, (int32_t)b);
    PRODUCT(int64_t, (int32_t)a, -123456789);
    PRODUCT(int64_t, (int16_t)a, (int8_t)b);
    PRODUCT(uint64_t, (uint32_t)a, (uint32_t)b);
    PRODUCT(uint64_t, (uint32_t)a, 0xfedc0000);
    PRODUCT(uint64_t, a, b);
    CHECK((uint32_t)a + (uint32_t)(uint16_t)a * (uint16_t)b ==
          (uint32_t)(a + __muldi3((uint16_t)a, (uint16_t)b)));
}

__attribute__((noipa)) static void check_quotients(uint64_t a, uint64_t b)
{
    QUOTIENT(int32_t, (int16_t)a, (int16_t)b);
    QUOTIENT(int32_t, (uint16_t)a, (uint8_t)b);
    QUOTIENT(int32_t, (uint16_t)a, (int8_t)b);
    QUOTIENT(int64_t, (int32_t)a, (int32_t)b);
    QUOTIENT(int64_t, (uint32_t)a, (uint16_t)b);
}

int main(void)
{
    check_quotients(0x8000, 0xffff);
    check_quotients(0x80000000, 0xffffffff);
    for (int round = 0; round < 1000; round++) {
        uint64_t a = random_operand(), b = random_operand();
        check_products(a, b);
        check_quotients(a, b);
    }
    return 0;
}

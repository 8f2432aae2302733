/* SPDX-License-Identifier: BSD-2-Clause */
/* An operation with a constant agrees with the same operation on a variable. */
/* test: run sets=lib16c_O,lib16cp_O -O2 */
/* test: run -O0 */
/* test: run sets=lib16c_Os */
#include "check.h"
#include "random.h"

#define SAME(type, op, constant)                                                                   \
    CHECK((type)((type)value op(type)(constant)) == (type)((type)value op OPAQUE((type)(constant))))

#define EACH_OPERATOR(type, constant)                                                              \
    SAME(type, /, constant);                                                                       \
    SAME(type, %, constant);                                                                       \
    SAME(type, &, constant);                                                                       \
    SAME(type, |, constant);                                                                       \
    SAME(type, ^, constant);                                                                       \
    SAME(type, <, constant);                                                                       \
    SAME(type, <=, constant)

#define EACH_SIGN(bits, constant)                                                                  \
    EACH_OPERATOR(int##bits##_t, constant);                                                        \
    EACH_OPERATOR(uint##bits##_t, constant);                                                       \
    SAME(uint##bits##_t, *, constant);                                                             \
    SAME(uint##bits##_t, -, constant)

#define SHIFTS(bits, count)                                                                        \
    SAME(uint##bits##_t, <<, count);                                                               \
    SAME(uint##bits##_t, >>, count);                                                               \
    SAME(int##bits##_t, >>, count);                                                                \
    CHECK(ROTATED(bits, count) == ROTATED(bits, OPAQUE(count)))

#define ROTATED(bits, count)                                                                       \
    (uint##bits##_t)((uint##bits##_t)value << (count) | (uint##bits##_t)value >> ((bits) - (count)))

__attribute__((noipa)) static void check_16(uint64_t value)
{
    EACH_SIGN(16, 7);
    EACH_SIGN(16, 9);
    EACH_SIGN(16, 16);
    EACH_SIGN(16, 255);
    EACH_SIGN(16, -256);
    EACH_SIGN(16, 32767);
    SHIFTS(16, 3);
    SHIFTS(16, 8);
}

__attribute__((noipa)) static void check_32(uint64_t value)
{
    EACH_SIGN(32, 7);
    EACH_SIGN(32, 10);
    EACH_SIGN(32, 65535);
    EACH_SIGN(32, -65536);
    EACH_SIGN(32, -1000);
    EACH_SIGN(32, 0x12345678);
    SHIFTS(32, 5);
    SHIFTS(32, 16);
    SHIFTS(32, 25);
}

__attribute__((noipa)) static void check_64(uint64_t value)
{
    EACH_SIGN(64, 10);
    EACH_SIGN(64, 0xffffffff);
    EACH_SIGN(64, -0x100000000);
    EACH_SIGN(64, 0x123456789abcdef);
    SHIFTS(64, 1);
    SHIFTS(64, 16);
    SHIFTS(64, 32);
    SHIFTS(64, 47);
}

int main(void)
{
    for (int round = 0; round < 300; round++) {
        uint64_t value = random_operand();
        check_16(value);
        check_32(value);
        check_64(value);
    }
    return 0;
}

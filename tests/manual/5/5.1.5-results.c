/* SPDX-License-Identifier: BSD-2-Clause */
/* Where a result goes, in both directions. */
/* test: run sets=lib16c_O,lib16c_near_Os,lib16cp_far_O probe.sp */
/* test: run sets=lib16c_O,lib16cp_O -O0 probe.sp */
#include "check.h"
#include "probe.h"

struct tiny {
    char a;
};

union word {
    int a;
};

signed char char_from_assembly(void) PROBE_CALLEE;
int int_from_assembly(void) PROBE_CALLEE;
long long_from_assembly(void) PROBE_CALLEE;
unsigned char *pointer_from_assembly(void) PROBE_CALLEE;
float float_from_assembly(void) PROBE_CALLEE;
long long wide_from_assembly(void) PROBE_CALLEE;

/* These store r2 through (r1,r0), and leave junk in that pair. */
struct tiny tiny_from_assembly(int value);
union word word_from_assembly(int value);
__asm__(".pushsection .text\n"
        "_tiny_from_assembly: storb r2, 0(r1,r0); movd $-2, (r1,r0); jump (ra)\n"
        "_word_from_assembly: storw r2, 0(r1,r0); movd $-2, (r1,r0); jump (ra)\n"
        ".popsection");

static void from_assembly(void)
{
    probe_return[0] = 0x11f2;
    probe_return[1] = 0x3344;
    probe_return[2] = 0x5566;
    probe_return[3] = 0x7788;

    union {
        float number;
        long bits;
    } result = { float_from_assembly() };

    CHECK(char_from_assembly() + 1 == -13);
    CHECK(int_from_assembly() == 0x11f2);
    CHECK(long_from_assembly() == 0x334411f2L);
    CHECK(pointer_from_assembly() == (unsigned char *)0x334411f2L);
    CHECK(result.bits == 0x334411f2L);
    CHECK(wide_from_assembly() == 0x77885566334411f2LL);
    CHECK(tiny_from_assembly(7).a == 7);
    CHECK(word_from_assembly(0x1234).a == 0x1234);
}

#define RETURNING(name, type, value)                                                               \
    static type name(void)                                                                         \
    {                                                                                              \
        return value;                                                                              \
    }

RETURNING(char_from_c, char, 'x')
RETURNING(int_from_c, int, 5)
RETURNING(long_from_c, long, 0x11112222L)
RETURNING(pointer_from_c, void *, (void *)0x33334444L)
RETURNING(float_from_c, float, 1.5F)
RETURNING(wide_from_c, long long, 0x1111222233334444LL)

static struct tiny tiny_from_c(char value)
{
    return (struct tiny){ value };
}

static union word word_from_c(int value)
{
    return (union word){ value };
}

#define CALL(function) CHECK(probe_caller((void (*)(void))(function)))

static void from_c(void)
{
    static unsigned char result[3] = { 0xee, 0xee, 0xee };

    CALL(char_from_c);
    CHECK((probe_return[0] & 0xff) == 'x');
    CALL(int_from_c);
    CHECK(probe_return[0] == 5);
    CALL(long_from_c);
    CHECK(probe_return[0] == 0x2222 && probe_return[1] == 0x1111);
    CALL(pointer_from_c);
    CHECK(probe_return[0] == 0x4444 && probe_return[1] == 0x3333);
    CALL(float_from_c);
    CHECK(probe_return[0] == 0 && probe_return[1] == 0x3fc0);
    CALL(wide_from_c);
    CHECK(probe_return[0] == 0x4444 && probe_return[1] == 0x3333 && probe_return[2] == 0x2222 &&
          probe_return[3] == 0x1111);

    /* The address takes no argument register. */
    probe_call[0] = (unsigned)(unsigned long)result;
    probe_call[1] = (unsigned)((unsigned long)result >> 16);
    probe_call[2] = 0x1234;
    CALL(tiny_from_c);
    CHECK(result[0] == 0x34 && result[1] == 0xee);
    CALL(word_from_c);
    CHECK(result[0] == 0x34 && result[1] == 0x12 && result[2] == 0xee);
}

int main(void)
{
    from_assembly();
    from_c();
    return 0;
}

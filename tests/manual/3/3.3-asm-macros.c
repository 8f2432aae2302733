/* SPDX-License-Identifier: BSD-2-Clause */
/* Every macro in the table, but for those that wait or concern interrupts (see 6.4.2). */
/* test: run sets=lib16c_O,lib16cp_far_Os */
/* test: run -O0 */
#include "check.h"

#include <asm.h>

enum { PSR_C = 1, PSR_L = 4, PSR_F = 0x20, PSR_Z = 0x40, PSR_N = 0x80 };

/* Tries `macro` with its source as a constant and as a variable. */
#define GIVES(macro, source_type, source, type, before, after)                                     \
    do {                                                                                           \
        static volatile source_type variable = (source);                                           \
        type first = (before);                                                                     \
        type second = (before);                                                                    \
        macro(source, first);                                                                      \
        macro(variable, second);                                                                   \
        CHECK(first == (after) && second == (after));                                              \
    } while (0)

#define BYTE(macro, source, before, after)                                                         \
    GIVES(macro, signed char, source, unsigned char, before, after)
#define WORD(macro, source, before, after) GIVES(macro, int, source, unsigned, before, after)
#define DOUBLE(macro, source, before, after)                                                       \
    GIVES(macro, long, source, unsigned long, before, after)

#define SETS(statement, mask, wanted)                                                              \
    do {                                                                                           \
        unsigned psr;                                                                              \
        statement;                                                                                 \
        _spr_("psr", psr);                                                                         \
        CHECK((psr & (mask)) == (wanted));                                                         \
    } while (0)

static void arithmetic(void)
{
    BYTE(_addb_, 0x20, 0xf0, 0x10);
    WORD(_addb_, 0x20, 0x12f0, 0x1210);
    WORD(_addw_, 0x1234, 0xf000, 0x0234);
    DOUBLE(_addd_, 0x10001L, 0xffffL, 0x20000L);
    BYTE(_addub_, 9, 0xff, 8);
    WORD(_adduw_, -1, 0x100, 0xff);
    BYTE(_subb_, 3, 1, 0xfe);
    WORD(_subw_, 0x101, 0x100, 0xffff);
    DOUBLE(_subd_, 1, 0x10000L, 0xffffL);
    BYTE(_mulb_, 20, 20, 144);
    WORD(_mulw_, 300, 300, 24464);
}

static void logic(void)
{
    BYTE(_andb_, 0x3c, 0xf0, 0x30);
    WORD(_andw_, 0x0ff0, 0xff00, 0x0f00);
    DOUBLE(_andd_, 0x00ffff00L, 0x12345678L, 0x00345600L);
    BYTE(_orb_, 0x3c, 0xf0, 0xfc);
    WORD(_orw_, 0x0ff0, 0xff00, 0xfff0);
    DOUBLE(_ord_, 0x00ffff00L, 0x12345678L, 0x12ffff78L);
    BYTE(_xorb_, 0x3c, 0xf0, 0xcc);
    WORD(_xorw_, 0x0ff0, 0xff00, 0xf0f0);
    DOUBLE(_xord_, 0x00ffff00L, 0x12345678L, 0x12cba978L);
}

static void shifts(void)
{
    BYTE(_ashub_, 2, 0x41, 0x04);
    BYTE(_ashub_, -2, 0x80, 0xe0);
    WORD(_ashuw_, 4, 0x1234, 0x2340);
    WORD(_ashuw_, -4, 0x8000, 0xf800);
    DOUBLE(_ashud_, 20, 0x123L, 0x12300000L);
    DOUBLE(_ashud_, -20, 0x80000000UL, 0xfffff800UL);
    BYTE(_lshb_, 2, 0x41, 0x04);
    BYTE(_lshb_, -2, 0x80, 0x20);
    WORD(_lshw_, 4, 0x1234, 0x2340);
    WORD(_lshw_, -4, 0x8000, 0x0800);
    DOUBLE(_lshd_, 20, 0x123L, 0x12300000L);
    DOUBLE(_lshd_, -20, 0x80000000UL, 0x800L);
}

static void moves(void)
{
    BYTE(_movb_, -2, 0, 0xfe);
    WORD(_movb_, 5, 0x1234, 0x1205);
    WORD(_movw_, -2, 0, 0xfffe);
    DOUBLE(_movd_, 0x12345678L, 0, 0x12345678L);
    WORD(_movxb_, -2, 0, 0xfffe);
    WORD(_movzb_, -2, 0xffff, 0xfe);
    DOUBLE(_movxw_, -2, 0, 0xfffffffeUL);
    DOUBLE(_movzw_, -2, 0xffffffffUL, 0xfffe);
}

static void memory(void)
{
    static unsigned char bytes[2] = { 1, 2 };
    static unsigned words[2] = { 3, 4 };
    static unsigned long doubles[2] = { 5, 6 };
    unsigned char byte = 0;
    unsigned word;
    unsigned long both;
    int index = 0;

    _storb_(0xab, bytes[index++]);
    _storw_(0xabcd, words[0]);
    _stord_(0x89abcdefUL, doubles[0]);
    CHECK(index == 1 && bytes[0] == 0xab && words[0] == 0xabcd && doubles[0] == 0x89abcdefUL);
    _loadb_(bytes[1], byte);
    _loadw_(words[1], word);
    _loadd_(doubles[1], both);
    CHECK(byte == 2 && word == 4 && both == 6);
}

static void flags(void)
{
    const unsigned order = PSR_Z | PSR_N | PSR_L;
    unsigned word = 0xffff;

    SETS(_cmpb_(0x105, 5), order, PSR_Z);
    SETS(_cmpw_(1, -1), order, PSR_N);
    SETS(_cmpd_(-1L, 0xffffL), order, PSR_L);
    SETS(_tbit_(3, 8), PSR_F, PSR_F);
    SETS(_tbit_(2, 8), PSR_F, 0);
    SETS(_addw_(1, word), PSR_C, PSR_C);
    SETS(_addw_(1, word); _adduw_(-1, word), PSR_C, 0);
    SETS(_spr_("psr", word); _lpr_("psr", word | PSR_F); _nop_(), PSR_F, PSR_F);
}

/* The saved address is that of the excp itself. */
__attribute__((naked, trap)) void __vector_svc(void)
{
    __asm__("push $4, r0\n\tsprd isp, (r1,r0)\n\tloadd 0(r1,r0), (r3,r2)\n\t"
            "addd $1, (r3,r2)\n\tstord (r3,r2), 0(r1,r0)\n\tpop $4, r0\n\tmovw $77, r0");
    _retx_();
}

static void processor_registers(void)
{
    unsigned long before;
    unsigned long after;

    _sprd_("isp", before);
    _lprd_("isp", before - 8);
    _sprd_("isp", after);
    _lprd_("isp", before);
    CHECK(after == before - 8);
}

static void exception(void)
{
    register int result __asm__("r0") = 0;

    __asm__ volatile("" : "+r"(result));
    _excp_(svc);
    __asm__ volatile("" : "=r"(result));
    CHECK(result == 77);
}

int main(void)
{
    arithmetic();
    logic();
    shifts();
    moves();
    memory();
    flags();
    processor_registers();
    exception();
    return 0;
}

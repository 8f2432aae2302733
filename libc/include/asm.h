/* SPDX-License-Identifier: BSD-2-Clause */
/* Machine instructions as statements on C variables (manual 3.3).
   Operands come in the instruction's own order, source first, and each is evaluated once.  A
   destination is an lvalue as wide as the instruction; a byte instruction may also work on the low
   half of an int.  The statements keep their order, so _spr_ sees the flags that one has set. */
#ifndef _ASM_H
#define _ASM_H

/* clang-format off */

#define __CR_ALU(op, type, source, target) \
    __asm__ __volatile__(op "\t%1, %0" : "+r"(target) : "rn"((type)(source)) : "cc")

#define _addb_(source, target)  __CR_ALU("addb", signed char, source, target)
#define _addw_(source, target)  __CR_ALU("addw", int, source, target)
#define _addd_(source, target)  __CR_ALU("addd", long, source, target)
#define _addub_(source, target) __CR_ALU("addub", signed char, source, target)
#define _adduw_(source, target) __CR_ALU("adduw", int, source, target)
#define _subb_(source, target)  __CR_ALU("subb", signed char, source, target)
#define _subw_(source, target)  __CR_ALU("subw", int, source, target)
#define _subd_(source, target)  __CR_ALU("subd", long, source, target)
#define _mulb_(source, target)  __CR_ALU("mulb", signed char, source, target)
#define _mulw_(source, target)  __CR_ALU("mulw", int, source, target)
#define _andb_(source, target)  __CR_ALU("andb", signed char, source, target)
#define _andw_(source, target)  __CR_ALU("andw", int, source, target)
#define _andd_(source, target)  __CR_ALU("andd", long, source, target)
#define _orb_(source, target)   __CR_ALU("orb", signed char, source, target)
#define _orw_(source, target)   __CR_ALU("orw", int, source, target)
#define _ord_(source, target)   __CR_ALU("ord", long, source, target)
#define _xorb_(source, target)  __CR_ALU("xorb", signed char, source, target)
#define _xorw_(source, target)  __CR_ALU("xorw", int, source, target)
#define _xord_(source, target)  __CR_ALU("xord", long, source, target)

/* A positive count shifts left and a negative one right. */
#define _ashub_(count, target) __CR_ALU("ashub", signed char, count, target)
#define _ashuw_(count, target) __CR_ALU("ashuw", signed char, count, target)
#define _ashud_(count, target) __CR_ALU("ashud", signed char, count, target)

/* The immediate form of lsh only shifts right, so the count goes in a register. */
#define __CR_LSH(op, count, target) \
    __asm__ __volatile__(op "\t%1, %0" : "+r"(target) : "r"((signed char)(count)))

#define _lshb_(count, target) __CR_LSH("lshb", count, target)
#define _lshw_(count, target) __CR_LSH("lshw", count, target)
#define _lshd_(count, target) __CR_LSH("lshd", count, target)

#define __CR_TEST(op, left, right) \
    __asm__ __volatile__(op "\t%0, %1" : : "rn"(left), "r"(right) : "cc")

#define _cmpb_(left, right) __CR_TEST("cmpb", (signed char)(left), (signed char)(right))
#define _cmpw_(left, right) __CR_TEST("cmpw", (int)(left), (int)(right))
#define _cmpd_(left, right) __CR_TEST("cmpd", (long)(left), (long)(right))
#define _tbit_(position, value) __CR_TEST("tbit", (int)(position), (int)(value))

#define __CR_MOVE(op, constraint, source, target) \
    __asm__ __volatile__(op "\t%1, %0" : "=r"(target) : constraint(source))

/* Moving a byte into a wider variable keeps the rest of it. */
#define __CR_MOVE_BYTE(op, constraint, source, target)                               \
    do {                                                                             \
        if (sizeof(target) == 1)                                                     \
            __CR_MOVE(op, constraint, source, target);                               \
        else                                                                         \
            __asm__ __volatile__(op "\t%1, %0" : "+r"(target) : constraint(source)); \
    } while (0)

#define _movb_(source, target)  __CR_MOVE_BYTE("movb", "rn", (signed char)(source), target)
#define _movw_(source, target)  __CR_MOVE("movw", "rn", (int)(source), target)
#define _movd_(source, target)  __CR_MOVE("movd", "rn", (long)(source), target)
#define _movxb_(source, target) __CR_MOVE("movxb", "r", (signed char)(source), target)
#define _movzb_(source, target) __CR_MOVE("movzb", "r", (signed char)(source), target)
#define _movxw_(source, target) __CR_MOVE("movxw", "r", (int)(source), target)
#define _movzw_(source, target) __CR_MOVE("movzw", "r", (int)(source), target)

/* `memory` is the lvalue itself, not its address. */
#define _loadb_(memory, target) __CR_MOVE_BYTE("loadb", "m", memory, target)
#define _loadw_(memory, target) __CR_MOVE("loadw", "m", memory, target)
#define _loadd_(memory, target) __CR_MOVE("loadd", "m", memory, target)

#define __CR_STORE(op, type, source, memory) \
    __asm__ __volatile__(op "\t%1, %0" : "+m"(memory) : "r"((type)(source)))

#define _storb_(source, memory) __CR_STORE("storb", signed char, source, memory)
#define _storw_(source, memory) __CR_STORE("storw", int, source, memory)
#define _stord_(source, memory) __CR_STORE("stord", long, source, memory)

/* `name` is a string, such as "psr", "cfg", "isp" or "intbase". */
#define _spr_(name, target)  __asm__ __volatile__("spr\t" name ", %0" : "=r"(target))
#define _sprd_(name, target) __asm__ __volatile__("sprd\t" name ", %0" : "=r"(target))
#define _lpr_(name, source) \
    __asm__ __volatile__("lpr\t%0, " name : : "r"((int)(source)) : "cc", "memory")
#define _lprd_(name, source) \
    __asm__ __volatile__("lprd\t%0, " name : : "r"((long)(source)) : "cc", "memory")

/* The compiler moves no memory access across any of the rest. */
#define __CR_BARRIER(text) __asm__ __volatile__(text : : : "cc", "memory")

#define _nop_()    __CR_BARRIER("nop")
#define _wait_()   __CR_BARRIER("wait")
#define _eiwait_() __CR_BARRIER("eiwait")
#define _retx_()   __CR_BARRIER("retx")

/* `vector` is a bare word, such as svc, dvz or bpt. */
#define _excp_(vector) __CR_BARRIER("excp\t" #vector)

/* An interrupt may still be taken just after the instruction that masks it, hence the nop. */
#define _di_() __CR_BARRIER("di\n\tnop")
#define _ei_() __CR_BARRIER("ei")

#define __CR_CHANGE_PSR(change, after)                                       \
    do {                                                                     \
        unsigned __psr;                                                      \
        __asm__ __volatile__("spr\tpsr, %0\n\t" change ", %0\n\tlpr\t%0, psr" after \
                             : "=r"(__psr) : : "cc", "memory");              \
    } while (0)

#define set_i_bit()   __CR_CHANGE_PSR("orw\t$0x0800", "")
#define clear_i_bit() __CR_CHANGE_PSR("andw\t$0xf7ff", "\n\tnop")

/* clang-format on */

#endif

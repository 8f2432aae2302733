/* SPDX-License-Identifier: BSD-2-Clause */
/* The CR16C has one core and no atomic read-modify-write, so an operation is made atomic by keeping
   maskable interrupts out.  Every memory order is then satisfied. */
#ifndef ATOMIC_UNINTERRUPTED_H
#define ATOMIC_UNINTERRUPTED_H

#include <asm.h>
#include <stddef.h>
#include <stdint.h>

static inline unsigned disable_interrupts(void)
{
    unsigned psr;
    _spr_("psr", psr);
    _di_();
    return psr;
}

static inline void restore_interrupts(const unsigned *psr)
{
    _lpr_("psr", *psr);
}

/* No interrupt is taken from here to the end of the block. */
#define UNINTERRUPTED                                                                              \
    [[gnu::cleanup(restore_interrupts), maybe_unused]] const unsigned psr = disable_interrupts()

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */

/* Starts the definition of __NAME.  The compiler lets no function be declared under the name of one
   of its atomic built-ins, so only the assembler is told it. */
#define LIBRARY_FUNCTION(type, name, parameters)                                                   \
    type __crkit_##name parameters __asm__("___" #name);                                           \
    type __crkit_##name parameters

/* Defines a function that stores RESULT, an expression of `old` and `value`. */
#define UPDATE(name, type, result, returned)                                                       \
    LIBRARY_FUNCTION(type, name, (type * object, type value))                                      \
    {                                                                                              \
        UNINTERRUPTED;                                                                             \
        type old = *object;                                                                        \
        *object = result;                                                                          \
        return returned;                                                                           \
    }

/* clang-format off */
#define EACH_SIZE(define) \
    define(1, uint8_t) define(2, uint16_t) define(4, uint32_t) define(8, uint64_t)

#define EACH_OPERATION(define, size, type)                                                         \
    define(size, type, add, old + value) define(size, type, sub, old - value)                      \
    define(size, type, and, old & value) define(size, type, or, old | value)                       \
    define(size, type, xor, old ^ value) define(size, type, nand, ~(old & value))
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#endif

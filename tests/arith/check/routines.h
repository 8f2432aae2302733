/* SPDX-License-Identifier: BSD-2-Clause */
/* The routines under test, and what the host expects of each. */
#ifndef ROUTINES_H
#define ROUTINES_H

#include "operands.h"

enum ending { RETURNS, DIVIDES_BY_ZERO, ABORTS, UNSPECIFIED };
enum { ANY_ERROR = -1 };

struct outcome {
    enum ending ending;
    uint64_t value;
    uint64_t remainder;      /* of a routine that gives two results */
    int error;               /* errno */
    double exact, most_ulps; /* for CLOSE_RESULT */
};

enum shape {
    ONE_RESULT,
    FLOAT_RESULT,     /* any quiet NaN stands for another */
    CLOSE_RESULT,     /* a float near a true value */
    REMAINDER_ABOVE,  /* in the registers after the quotient's */
    REMAINDER_STORED, /* through a third argument */
};

struct routine {
    const char *name;
    const struct operand_kind *operands;
    unsigned operand_bits, result_bits;
    enum shape shape;
    struct outcome (*expect)(uint64_t a, uint64_t b, unsigned bits);
};

/* Each list ends with a null name. */
extern const struct routine integer_routines[], float_routines[], math_routines[],
    library_routines[];

static inline struct outcome result(uint64_t value)
{
    return (struct outcome){ .value = value };
}

static inline int64_t signed_value(uint64_t value, unsigned bits)
{
    return (int64_t)(value << (64 - bits)) >> (64 - bits);
}

/* Define a routine's `expect` function by an expression in a, b and bits. */
#define EXPECT(name, outcome_of_it)                                                                \
    static struct outcome name(uint64_t a, uint64_t b, unsigned bits)                              \
    {                                                                                              \
        (void)b;                                                                                   \
        (void)bits;                                                                                \
        return outcome_of_it;                                                                      \
    }

#endif

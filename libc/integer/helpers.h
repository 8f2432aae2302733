/* SPDX-License-Identifier: BSD-2-Clause */
/* The integer routines that GCC calls by name, as far as C needs to know them. */
#ifndef INTEGER_HELPERS_H
#define INTEGER_HELPERS_H

#include <stdint.h>

/* Zero has as many leading and trailing zeros as it has bits. */
#define BIT_COUNTS(mode, type)                                                                     \
    int __clz##mode##2(type value);                                                                \
    int __ctz##mode##2(type value);                                                                \
    int __clrsb##mode##2(type value);                                                              \
    int __ffs##mode##2(type value);                                                                \
    int __popcount##mode##2(type value);                                                           \
    int __parity##mode##2(type value)

BIT_COUNTS(hi, uint16_t);
BIT_COUNTS(si, uint32_t);
BIT_COUNTS(di, uint64_t);

/* For -ftrapv: these abort on overflow. */
#define TRAPPING(mode, type)                                                                       \
    type __addv##mode##3(type a, type b);                                                          \
    type __subv##mode##3(type a, type b);                                                          \
    type __mulv##mode##3(type a, type b);                                                          \
    type __negv##mode##2(type a);                                                                  \
    type __absv##mode##2(type a)

TRAPPING(hi, int16_t);
TRAPPING(si, int32_t);
TRAPPING(di, int64_t);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
/* What is known of the registers at a point in a routine. */
#ifndef CRSTACK_REGISTERS_H
#define CRSTACK_REGISTERS_H

#include "program.h"

enum kind {
    UNKNOWN,
    CONSTANT,
    OFFSET,        /* `number` plus something unknown */
    STACK_ADDRESS, /* `number` bytes below sp at entry */
    RETURN_ADDRESS,
    TABLE_ENTRY, /* loaded from a table whose first entry is `number` */
    SAFE_STATUS  /* a PSR value that does not turn the I bit on */
};

struct value {
    enum kind kind;
    uint32_t number;
};

enum { PSR_NUMBER = 9, ISP_NUMBER = 12, PSR_I_BIT = 1 << 11 };
enum { WORD_COUNT = 20 }; /* r0-r11, then both halves of r12, r13, ra and sp */

struct registers {
    struct word {
        uint32_t number; /* of the whole value; a constant's own 16 bits */
        uint8_t kind;
        bool is_high;
    } words[WORD_COUNT];
};

/* `size` is 2 for a register and 4 for a pair. */
struct value get_value(const struct registers *registers, unsigned number, unsigned size);
void set_value(struct registers *registers, unsigned number, unsigned size, struct value value);
/* Apply an instruction, other than its effect on the flow of control. */
void execute(struct registers *registers, const struct instruction *instruction,
             const struct program *program);
void forget_across_call(struct registers *registers);
/* Keep what both know.  True if that changes `registers`.  sp is left to the caller. */
bool merge_registers(struct registers *registers, const struct registers *other);

#endif

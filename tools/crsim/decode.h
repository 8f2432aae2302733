/* SPDX-License-Identifier: BSD-2-Clause */
/* The CR16C instruction decoder.  It shares nothing with the assembler, so each checks the other.
 */
#ifndef CRSIM_DECODE_H
#define CRSIM_DECODE_H

#include <stddef.h>
#include <stdint.h>

enum { INSTRUCTION_MAX_WORDS = 3, CODE_SPACE_BYTES = 1 << 24 };

enum opcode {
    OP_UNDEFINED,
    /* source or immediate, and dest; `size` is 1, 2 or 4 */
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_ADDU,
    OP_ADD,
    OP_ADDC,
    OP_SUB,
    OP_SUBC,
    OP_CMP,
    OP_MOV,
    OP_MUL,
    OP_ASHU, /* the count is signed, and a register count is a byte */
    OP_LSH,
    /* source of `size` bytes, and dest of twice that */
    OP_MOVX,
    OP_MOVZ,
    OP_MULS,
    OP_MULU,
    OP_MACQ, /* these three also have source2 */
    OP_MACU,
    OP_MACS,
    OP_TBIT_REGISTER, /* bit `source` or `immediate` of dest */
    OP_SCOND,
    /* with a memory operand */
    OP_LOAD,
    OP_STOR,
    OP_CBIT,
    OP_SBIT,
    OP_TBIT,
    /* `count` words; the first three start at register `source` */
    OP_PUSH,
    OP_POP,
    OP_POPRET,
    OP_LOADM, /* `size` is that of the pointer */
    OP_STORM,
    /* to `target` */
    OP_BCOND,
    OP_BEQ0,
    OP_BNE0,
    OP_BAL, /* links in dest */
    /* to the pair `source` */
    OP_JCOND,
    OP_JAL, /* links in dest */
    OP_JUSR,
    OP_LPR, /* register source to processor register dest */
    OP_SPR, /* processor register source to register dest */
    OP_EXCP,
    OP_RETX,
    OP_DI,
    OP_EI,
    OP_WAIT,
    OP_EIWAIT,
    OP_CINV,
    OPCODE_COUNT
};

enum condition {
    COND_EQ,
    COND_NE,
    COND_CS,
    COND_CC,
    COND_HI,
    COND_LS,
    COND_GT,
    COND_LE,
    COND_FS,
    COND_FC,
    COND_LO,
    COND_HS,
    COND_LT,
    COND_GE,
    COND_ALWAYS
};

enum address_mode {
    MODE_NONE,
    MODE_ABSOLUTE,       /* displacement */
    MODE_REGISTER,       /* displacement(16-bit register) */
    MODE_PAIR,           /* displacement(pair) */
    MODE_INDEX_ABSOLUTE, /* [index]displacement */
    MODE_INDEX_PAIR      /* [index]displacement(pair) */
};

enum { GPR_R12 = 12, GPR_R13, GPR_RA, GPR_SP };

enum vector {
    VECTOR_NMI = 1,
    VECTOR_SVC = 5,
    VECTOR_DVZ,
    VECTOR_FLG,
    VECTOR_BPT,
    VECTOR_TRC,
    VECTOR_UND,
    VECTOR_IAD = 12,
    VECTOR_DBG = 14,
    VECTOR_ISE,
    FIRST_MASKABLE_VECTOR
};

/* Registers are numbered 0-15; a pair has the number of its low register. */
struct instruction {
    uint8_t opcode; /* enum opcode */
    uint8_t length; /* bytes */
    uint8_t size;
    uint8_t source, source2, dest;
    uint8_t condition; /* enum condition */
    uint8_t count;
    bool with_ra;
    bool has_immediate; /* in place of source */
    uint8_t mode;       /* enum address_mode */
    uint8_t base, index;
    uint32_t immediate; /* extended to 32 bits */
    uint32_t displacement;
    uint32_t target;
};

/* The length in bytes of the instruction that begins with this word. */
unsigned instruction_length(uint16_t first_word);
struct instruction decode(const uint16_t words[INSTRUCTION_MAX_WORDS], uint32_t address);

struct instruction_text {
    char text[64];
};
/* In the assembler's syntax, without size suffixes. */
struct instruction_text instruction_text(const struct instruction *instruction);
/* "svc" and so on; null for a vector without a name. */
const char *vector_name(unsigned vector);

#endif

/* The CR16C instruction set, as the assembler, the linker, the disassembler
   and the debugger all see it.  It lives in BFD, which they share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef OPCODE_CR16_H
#define OPCODE_CR16_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

#define CR16_MAX_LENGTH 6
#define CR16_MAX_OPERANDS 3
#define CR16_NOP 0x2c00

/* Registers from r12 up have 32 bits.  */
#define CR16_R12 12
#define CR16_R13 13
#define CR16_RA 14
#define CR16_SP 15

  /* An instruction's bytes as one little-endian number, so that its first word
   is bits 0-15.  */
  typedef uint64_t cr16_bits;

  /* The places that hold a number, in instructions and in data.  */
  enum cr16_field_id
  {
    CR16_NO_FIELD,
    CR16_IMM4_BYTE,
    CR16_IMM4_WORD,
    CR16_IMM4,
    CR16_IMM8,
    CR16_MASK8,
    CR16_IMM16,
    CR16_SIMM16,
    CR16_IMM20,
    CR16_IMM32,
    CR16_UIMM3,
    CR16_UIMM4,
    CR16_UIMM3_LATE,
    CR16_UIMM4_LATE,
    CR16_SHIFT_BYTE,
    CR16_SHIFT_WORD,
    CR16_SHIFT_DOUBLE,
    CR16_LEFT_BYTE,
    CR16_LEFT_WORD,
    CR16_LEFT_DOUBLE,
    CR16_RIGHT_BYTE,
    CR16_RIGHT_WORD,
    CR16_RIGHT_DOUBLE,
    CR16_PUSH_COUNT,
    CR16_BLOCK_COUNT,
    CR16_VECTOR_NUMBER,
    CR16_CACHE_SET,
    CR16_ABS20,
    CR16_ABS24,
    CR16_INDEX20,
    CR16_DISP0,
    CR16_DISP4,
    CR16_DISP4_EVEN,
    CR16_DISP14,
    CR16_DISP16,
    CR16_DISP20,
    CR16_DISP20_NEGATIVE,
    CR16_BRANCH5,
    CR16_BRANCH9,
    CR16_BRANCH17,
    CR16_BRANCH25,
    CR16_CALL25,
    CR16_DATA8,
    CR16_DATA16,
    CR16_DATA32,
    CR16_FIELD_COUNT
  };

  enum cr16_field_flag
  {
    CR16_EVEN = 1,
    /* The value is a distance from the start of the instruction.  */
    CR16_PC_RELATIVE = 2,
    /* Encodings outside the range belong to other instructions.  */
    CR16_ESCAPES = 4,
    /* 9 stands for -1, and 11 announces a 16-bit immediate.  */
    CR16_ALU_NIBBLE = 8,
    /* 0xf0000 and up stands for the I/O window, 0xff0000 and up.  */
    CR16_IO_WINDOW = 16
  };

  struct cr16_field
  {
    int64_t min, max;
    /* The suffix that asks for this field: 's', 'm' or 'l'.  */
    char size;
    /* How many bytes, from the start of the instruction, cover the field.  */
    unsigned char reach;
    /* The ELF relocation that fills it, if any.  */
    unsigned char reloc;
    unsigned char flags;
    /* If not zero, the operation's width: 0xffff is also -1 in 16 bits.  */
    unsigned char operation_bits;
    /* What is stored is the value less this.  */
    unsigned char bias;
    /* WIDTH bits of the value, from bit FROM up, lie at bit TO.  */
    struct cr16_piece
    {
      unsigned char from, width, to;
    } pieces[4];
  };

  enum cr16_mode
  {
    CR16_NO_OPERAND,
    CR16_REGISTER,	    /* r3 */
    CR16_PAIR,		    /* (r3,r2) or (r12) */
    CR16_LINK,		    /* ra, which the opcode implies */
    CR16_PROCESSOR_WORD,    /* intbasel */
    CR16_PROCESSOR_DOUBLE,  /* intbase */
    CR16_VECTOR,	    /* svc */
    CR16_CACHES,	    /* [d,i] */
    CR16_IMMEDIATE,	    /* $4 */
    CR16_ADDRESS,	    /* 4: of data, or of a branch's target */
    CR16_REGISTER_RELATIVE, /* 4(r3) */
    CR16_PAIR_RELATIVE,	    /* 4(r3,r2) */
    CR16_INDEXED,	    /* [r12]4 */
    CR16_INDEXED_PAIR	    /* [r12]4(r3,r2) */
  };

  /* The bits of a CR16_CACHES operand.  */
  enum
  {
    CR16_CACHE_UNLOCKED = 1,
    CR16_CACHE_CODE = 2,
    CR16_CACHE_DATA = 4
  };

  /* Where one operand goes in one form of an instruction.  */
  struct cr16_slot
  {
    unsigned char mode;
    unsigned char register_bit;
    unsigned char index_bit;
    unsigned char field;
  };

  /* One encoding of an instruction.  The forms of a mnemonic, its family,
   are adjacent in the table.  */
  struct cr16_form
  {
    const char *name;
    unsigned char length;
    uint32_t opcode;
    struct cr16_slot slots[CR16_MAX_OPERANDS];
  };

  struct cr16_operand
  {
    enum cr16_mode mode;
    /* A pair goes by its lower register.  */
    unsigned char reg;
    unsigned char index;
    /* The size suffix, or zero for any size.  */
    char size;
    /* The linker will supply the value.  */
    bool relocated;
    int64_t value;
  };

  /* Ends with a null name.  */
  extern const struct cr16_form cr16_forms[];
  extern const struct cr16_field cr16_fields[CR16_FIELD_COUNT];

  /* Names by number; null where a number has none.  */
  extern const char *const cr16_register_names[16];
  extern const char *const cr16_processor_word_names[16];
  extern const char *const cr16_processor_double_names[16];
  extern const char *const cr16_vector_names[16];

  extern bool cr16_field_fits (const struct cr16_field *, int64_t);
  extern cr16_bits cr16_field_mask (const struct cr16_field *);
  extern cr16_bits cr16_field_encode (const struct cr16_field *, int64_t);
  extern int64_t cr16_field_decode (const struct cr16_field *, cr16_bits);
  extern const char *cr16_field_complaint (const struct cr16_field *, int64_t);

  extern const struct cr16_form *
  cr16_first_of_family (const struct cr16_form *);
  extern const struct cr16_form *
  cr16_next_in_family (const struct cr16_form *);
  extern bool cr16_form_has_modes (const struct cr16_form *,
				   const struct cr16_operand *);
  extern bool cr16_form_accepts (const struct cr16_form *,
				 const struct cr16_operand *);
  extern const struct cr16_form *
  cr16_shortest_form (const struct cr16_form *, const struct cr16_operand *,
		      unsigned int);
  extern cr16_bits cr16_encode (const struct cr16_form *,
				const struct cr16_operand *);
  extern const struct cr16_form *cr16_decode (const unsigned char *, size_t,
					      struct cr16_operand *);
  extern void cr16_fill_with_nops (unsigned char *, size_t);

  static inline const struct cr16_field *
  cr16_slot_field (const struct cr16_form *form, unsigned int operand)
  {
    return &cr16_fields[form->slots[operand].field];
  }

#ifdef __cplusplus
}
#endif

#endif /* OPCODE_CR16_H */

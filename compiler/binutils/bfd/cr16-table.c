/* The CR16C instruction table.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "bfd.h"
#include "elf/cr16.h"
#include "opcode/cr16.h"

/* Tables read best with one row to a line.  */
/* clang-format off */

#define WORD1 16
#define WORD2 32

#define NIBBLE_IMMEDIATE(bits) \
  { -1, 15, 's', 2, R_CR16_IMM4, CR16_ALU_NIBBLE | CR16_ESCAPES, bits, 0, \
    { { 0, 4, 4 } } }
#define SECOND_WORD(min, max, reloc, bits) \
  { min, max, 'm', 4, reloc, 0, bits, 0, { { 0, 16, WORD1 } } }
#define SMALL_CONSTANT(min, max, bias, width, to) \
  { min, max, 's', (to) < WORD1 ? 2 : 4, R_CR16_NONE, CR16_ESCAPES, 0, bias, \
    { { 0, width, to } } }
#define TWENTY_BITS(max, reloc, flags) \
  { 0, max, 'm', 4, reloc, flags, 0, 0, { { 0, 16, WORD1 }, { 16, 4, 0 } } }
#define LONG_DISPLACEMENT(min, max, reloc) \
  { min, max, 'l', 6, reloc, 0, 0, 0, \
    { { 0, 16, WORD2 }, { 16, 4, WORD1 + 8 } } }
#define DATA(bits, reloc) \
  { -(INT64_C (1) << ((bits) - 1)), (INT64_C (1) << (bits)) - 1, 0, \
    (bits) / 8, reloc, 0, 0, 0, { { 0, bits, 0 } } }
#define BRANCH (CR16_EVEN | CR16_PC_RELATIVE)

const struct cr16_field cr16_fields[CR16_FIELD_COUNT] =
{
  [CR16_IMM4_BYTE] = NIBBLE_IMMEDIATE (8),
  [CR16_IMM4_WORD] = NIBBLE_IMMEDIATE (16),
  [CR16_IMM4] = NIBBLE_IMMEDIATE (32),
  [CR16_IMM8] = SECOND_WORD (-0x80, 0xff, R_CR16_IMM8, 0),
  /* So that "andb $~0x80" is accepted.  */
  [CR16_MASK8] = SECOND_WORD (-0x100, 0xff, R_CR16_IMM8, 0),
  [CR16_IMM16] = SECOND_WORD (-0x8000, 0xffff, R_CR16_IMM16, 0),
  [CR16_SIMM16] = SECOND_WORD (-0x8000, 0x7fff, R_CR16_SIMM16, 32),
  [CR16_IMM20] = TWENTY_BITS (0xfffff, R_CR16_IMM20, 0),
  [CR16_IMM32] = { INT32_MIN, UINT32_MAX, 'l', 6, R_CR16_IMM32, 0, 0, 0,
		   { { 0, 16, WORD2 }, { 16, 16, WORD1 } } },

  [CR16_UIMM3] = SMALL_CONSTANT (0, 7, 0, 3, 4),
  [CR16_UIMM4] = SMALL_CONSTANT (0, 15, 0, 4, 4),
  [CR16_UIMM3_LATE] = SMALL_CONSTANT (0, 7, 0, 3, WORD1 + 4),
  [CR16_UIMM4_LATE] = SMALL_CONSTANT (0, 15, 0, 4, WORD1 + 4),
  [CR16_SHIFT_BYTE] = SMALL_CONSTANT (-8, 7, 0, 4, 4),
  [CR16_SHIFT_WORD] = SMALL_CONSTANT (-16, 15, 0, 5, 4),
  [CR16_SHIFT_DOUBLE] = SMALL_CONSTANT (-32, 31, 0, 6, 4),
  [CR16_LEFT_BYTE] = SMALL_CONSTANT (0, 7, 0, 3, 4),
  [CR16_LEFT_WORD] = SMALL_CONSTANT (0, 15, 0, 4, 4),
  [CR16_LEFT_DOUBLE] = SMALL_CONSTANT (0, 31, 0, 5, 4),
  [CR16_RIGHT_BYTE] = SMALL_CONSTANT (-8, -1, 0, 3, 4),
  [CR16_RIGHT_WORD] = SMALL_CONSTANT (-16, -1, 0, 4, 4),
  [CR16_RIGHT_DOUBLE] = SMALL_CONSTANT (-32, -1, 0, 5, 4),
  [CR16_PUSH_COUNT] = SMALL_CONSTANT (1, 8, 1, 3, 4),
  [CR16_BLOCK_COUNT] = SMALL_CONSTANT (1, 8, 1, 3, 0),
  [CR16_VECTOR_NUMBER] = SMALL_CONSTANT (0, 15, 0, 4, 0),
  [CR16_CACHE_SET] = SMALL_CONSTANT (2, 7, 0, 3, 0),

  [CR16_ABS20] = TWENTY_BITS (0xeffff, R_CR16_ABS20, CR16_IO_WINDOW),
  [CR16_ABS24] = { 0, 0xffffff, 'l', 6, R_CR16_ABS24, 0, 0, 0,
		   { { 0, 16, WORD2 }, { 16, 4, WORD1 + 8 },
		     { 20, 4, WORD1 } } },
  /* Sources disagree on whether the I/O window applies here, so the values
     for which it matters are left out.  */
  [CR16_INDEX20] = TWENTY_BITS (0xeffff, R_CR16_INDEX20, 0),

  [CR16_DISP0] = { 0, 0, 's', 2, R_CR16_NONE, 0, 0, 0, { { 0, 0, 0 } } },
  [CR16_DISP4] = { 0, 13, 's', 2, R_CR16_REGREL4, CR16_ESCAPES, 0, 0,
		   { { 0, 4, 8 } } },
  [CR16_DISP4_EVEN] = { 0, 26, 's', 2, R_CR16_REGREL4a,
			CR16_EVEN | CR16_ESCAPES, 0, 0, { { 1, 4, 8 } } },
  [CR16_DISP14] = { 0, 0x3fff, 'm', 4, R_CR16_REGREL14, 0, 0, 0,
		    { { 0, 4, WORD1 }, { 4, 2, 4 }, { 6, 2, WORD1 + 14 },
		      { 8, 6, WORD1 + 8 } } },
  [CR16_DISP16] = SECOND_WORD (0, 0xffff, R_CR16_REGREL16, 0),
  [CR16_DISP20] = LONG_DISPLACEMENT (0, 0xfffff, R_CR16_REGREL20),
  [CR16_DISP20_NEGATIVE] = LONG_DISPLACEMENT (-0x100000, -1, R_CR16_NONE),

  [CR16_BRANCH5] = { 2, 32, 's', 2, R_CR16_DISP4, BRANCH, 0, 2,
		     { { 1, 4, 4 } } },
  [CR16_BRANCH9] = { -254, 254, 's', 2, R_CR16_DISP8, BRANCH | CR16_ESCAPES,
		     0, 0, { { 1, 4, 0 }, { 5, 4, 8 } } },
  /* The longer branches keep the sign where bit 0 would be.  */
  [CR16_BRANCH17] = { -0x10000, 0xfffe, 'm', 4, R_CR16_DISP16, BRANCH, 0, 0,
		      { { 1, 15, WORD1 + 1 }, { 16, 1, WORD1 } } },
  [CR16_BRANCH25] = { -0x1000000, 0xfffffe, 'l', 6, R_CR16_DISP24, BRANCH,
		      0, 0, { { 1, 15, WORD2 + 1 }, { 16, 4, WORD1 + 8 },
			      { 20, 4, WORD1 }, { 24, 1, WORD2 } } },
  [CR16_CALL25] = { -0x1000000, 0xfffffe, 'm', 4, R_CR16_DISP24a, BRANCH, 0, 0,
		    { { 1, 15, WORD1 + 1 }, { 16, 8, 0 }, { 24, 1, WORD1 } } },

  [CR16_DATA8] = DATA (8, R_CR16_NUM8),
  [CR16_DATA16] = DATA (16, R_CR16_NUM16),
  [CR16_DATA32] = DATA (32, R_CR16_NUM32)
};

/* An opcode that goes on in the top four bits of the second word.  */
#define EXTENDED(first_word, nibble) \
  ((first_word) | (uint32_t) (nibble) << (WORD1 + 12))

#define REG(bit) { CR16_REGISTER, bit, 0, CR16_NO_FIELD }
#define PAIR(bit) { CR16_PAIR, bit, 0, CR16_NO_FIELD }
#define LINK { CR16_LINK, 0, 0, CR16_NO_FIELD }
#define PROCESSOR(width) { CR16_PROCESSOR_##width, WORD1 + 4, 0, CR16_NO_FIELD }
#define IMM(field) { CR16_IMMEDIATE, 0, 0, CR16_##field }
#define ADDRESS(field) { CR16_ADDRESS, 0, 0, CR16_##field }
#define FROM_REG(field) { CR16_REGISTER_RELATIVE, WORD1, 0, CR16_##field }
#define FROM_PAIR(field, bit) { CR16_PAIR_RELATIVE, bit, 0, CR16_##field }
#define INDEXED(bit) { CR16_INDEXED, 0, bit, CR16_INDEX20 }
#define INDEXED_PAIR(field, bit) \
  { CR16_INDEXED_PAIR, bit, (bit) + 3, CR16_##field }

#define BARE(name, opcode) { name, 2, opcode, { { CR16_NO_OPERAND, 0, 0, 0 } } }

#define ALU(name, opcode, short_field, long_field) \
  { name, 2, opcode, { IMM (short_field), REG (0) } }, \
  { name, 4, (opcode) | 0xb0, { IMM (long_field), REG (0) } }, \
  { name, 2, (opcode) + 0x100, { REG (4), REG (0) } }
#define ALU_WORD(name, opcode) ALU (name, opcode, IMM4_WORD, IMM16)
#define ALU_BYTE_AND_WORD(stem, opcode) \
  ALU (stem "b", opcode, IMM4_BYTE, IMM8), \
  ALU_WORD (stem "w", (opcode) + 0x200)

#define ALU_DOUBLE(name, opcode) \
  { name, 2, opcode, { IMM (IMM4), PAIR (0) } }, \
  { name, 4, (opcode) | 0xb0, { IMM (SIMM16), PAIR (0) } }, \
  { name, 2, (opcode) + 0x100, { PAIR (4), PAIR (0) } }
#define WITH_IMM20(name, opcode) { name, 4, opcode, { IMM (IMM20), PAIR (4) } }
#define WITH_IMM32(name, opcode) { name, 6, opcode, { IMM (IMM32), PAIR (0) } }
#define LONG_ALU_DOUBLE(name, opcode, nibble) \
  WITH_IMM32 (name, opcode), \
  { name, 4, EXTENDED (0x0014, nibble), { PAIR (WORD1 + 4), PAIR (WORD1) } }

#define MULTIPLY_ADD(name, nibble) \
  { name, 4, EXTENDED (0x0014, nibble), \
    { REG (WORD1 + 4), REG (WORD1), PAIR (WORD1 + 8) } }

/* A logical shift to the left is encoded as the arithmetic one.  */
#define SHIFTS(letter, width, target, ashu, ashu_by_reg, lsh, lsh_by_reg) \
  { "ashu" letter, 2, ashu, { IMM (SHIFT_##width), target (0) } }, \
  { "ashu" letter, 2, ashu_by_reg, { REG (4), target (0) } }, \
  { "lsh" letter, 2, lsh, { IMM (RIGHT_##width), target (0) } }, \
  { "lsh" letter, 2, ashu, { IMM (LEFT_##width), target (0) } }, \
  { "lsh" letter, 2, lsh_by_reg, { REG (4), target (0) } }

#define BRANCHES(name, code) \
  { name, 2, 0x1000 | (code) << 4, { ADDRESS (BRANCH9) } }, \
  { name, 4, 0x1800 | (code) << 4, { ADDRESS (BRANCH17) } }, \
  { name, 6, 0x0010 | (code) << (WORD1 + 4), { ADDRESS (BRANCH25) } }
#define JUMP(name, code) { name, 2, 0x0a00 | (code) << 4, { PAIR (0) } }
#define CONDITION(suffix, code) \
  BRANCHES ("b" suffix, code), \
  JUMP ("j" suffix, code), \
  { "s" suffix, 2, 0x0800 | (code) << 4, { REG (0) } }
#define BRANCH_ON_ZERO(name, opcode) \
  { name, 2, opcode, { REG (0), ADDRESS (BRANCH5) } }

#define STACK(name, opcode) \
  { name, 2, (opcode) | 0x1e, { LINK } }, \
  { name, 2, opcode, { IMM (PUSH_COUNT), REG (0) } }, \
  { name, 2, (opcode) | 0x80, { IMM (PUSH_COUNT), REG (0), LINK } }

/* A row of a memory instruction, with the operands in either order.  */
#define LOAD(name, length, opcode, data, memory) \
  { name, length, opcode, { memory, data } }
#define STORE(name, length, opcode, data, memory) \
  { name, length, opcode, { data, memory } }

/* The addressing modes that every memory instruction has.  DATA, the operand
   that is not in memory, is EARLY if it lies in the first word, else LATE.  */
#define MEMORY(row, name, data, abs20, index20, index_bit, disp14, disp16, \
	       first_word, nibble) \
  row (name, 4, abs20, EARLY_##data, ADDRESS (ABS20)), \
  row (name, 4, index20, EARLY_##data, INDEXED (index_bit)), \
  row (name, 4, disp14, LATE_##data, INDEXED_PAIR (DISP14, 0)), \
  row (name, 4, disp16, EARLY_##data, FROM_PAIR (DISP16, 0)), \
  row (name, 6, EXTENDED (first_word, nibble), LATE_##data, \
       FROM_REG (DISP20)), \
  row (name, 6, EXTENDED (first_word, (nibble) + 1), LATE_##data, \
       FROM_PAIR (DISP20, WORD1)), \
  row (name, 6, EXTENDED (first_word, (nibble) + 2), LATE_##data, \
       INDEXED_PAIR (DISP20, WORD1)), \
  row (name, 6, EXTENDED (first_word, (nibble) + 3), LATE_##data, \
       ADDRESS (ABS24))

#define EARLY_REG REG (4)
#define LATE_REG REG (WORD1 + 4)
#define EARLY_PAIR PAIR (4)
#define LATE_PAIR PAIR (WORD1 + 4)
#define EARLY_UIMM3 IMM (UIMM3)
#define LATE_UIMM3 IMM (UIMM3_LATE)
#define EARLY_UIMM4 IMM (UIMM4)
#define LATE_UIMM4 IMM (UIMM4_LATE)

/* Loads and stores of registers.  */
#define TRANSFER(row, name, data, disp4_field, disp4, abs20, index20, disp14, \
		 first_word, nibble) \
  row (name, 2, disp4, EARLY_##data, FROM_PAIR (disp4_field, 0)), \
  row (name, 2, (disp4) | 0xe00, EARLY_##data, INDEXED_PAIR (DISP0, 0)), \
  MEMORY (row, name, data, abs20, index20, 8, disp14, (disp4) | 0xf00, \
	  first_word, nibble), \
  row (name, 6, EXTENDED ((first_word) + 6, nibble), LATE_##data, \
       FROM_REG (DISP20_NEGATIVE)), \
  row (name, 6, EXTENDED ((first_word) + 6, (nibble) + 1), LATE_##data, \
       FROM_PAIR (DISP20_NEGATIVE, WORD1))

/* Bit operations and stores of constants.  */
#define WITH_CONSTANT(name, data, disp0, abs20, index20, index_bit, disp14, \
		      disp16, first_word, nibble) \
  STORE (name, 2, disp0, EARLY_##data, FROM_PAIR (DISP0, 0)), \
  MEMORY (STORE, name, data, abs20, index20, index_bit, disp14, disp16, \
	  first_word, nibble)
#define BIT_OPERATION(stem, base, nibble) \
  WITH_CONSTANT (stem "b", UIMM3, (base) + 0x200, (base) + 0x380, base, 7, \
		 (base) + 0x280, (base) + 0x300, 0x0010, nibble), \
  WITH_CONSTANT (stem "w", UIMM4, (base) + 0x600, (base) + 0x700, \
		 (base) + 0x400, 8, (base) + 0x2c0, (base) + 0x100, 0x0011, \
		 nibble)

/* Where two rows give the same bits, the disassembler shows the first.  */
const struct cr16_form cr16_forms[] =
{
  BARE ("retx", 0x0003),
  BARE ("di", 0x0004),
  BARE ("ei", 0x0005),
  BARE ("wait", 0x0006),
  BARE ("eiwait", 0x0007),
  BARE ("nop", CR16_NOP),
  { "cinv", 2, 0x0008, { { CR16_CACHES, 0, 0, CR16_CACHE_SET } } },
  { "excp", 2, 0x00c0, { { CR16_VECTOR, 0, 0, CR16_VECTOR_NUMBER } } },

  ALU ("andb", 0x2000, IMM4_BYTE, MASK8),
  ALU_WORD ("andw", 0x2200),
  ALU_BYTE_AND_WORD ("or", 0x2400),
  ALU_BYTE_AND_WORD ("xor", 0x2800),
  ALU_BYTE_AND_WORD ("addu", 0x2c00),
  ALU_BYTE_AND_WORD ("add", 0x3000),
  ALU_BYTE_AND_WORD ("addc", 0x3400),
  ALU_BYTE_AND_WORD ("sub", 0x3800),
  ALU_BYTE_AND_WORD ("subc", 0x3c00),
  ALU_BYTE_AND_WORD ("cmp", 0x5000),
  ALU_BYTE_AND_WORD ("mov", 0x5800),
  ALU_BYTE_AND_WORD ("mul", 0x6400),

  ALU_DOUBLE ("movd", 0x5400),
  WITH_IMM20 ("movd", 0x0500),
  WITH_IMM32 ("movd", 0x0070),
  ALU_DOUBLE ("addd", 0x6000),
  WITH_IMM20 ("addd", 0x0400),
  WITH_IMM32 ("addd", 0x0020),
  ALU_DOUBLE ("cmpd", 0x5600),
  WITH_IMM32 ("cmpd", 0x0090),
  LONG_ALU_DOUBLE ("subd", 0x0030, 0xc),
  LONG_ALU_DOUBLE ("andd", 0x0040, 0xb),
  LONG_ALU_DOUBLE ("ord", 0x0050, 0x9),
  LONG_ALU_DOUBLE ("xord", 0x0060, 0xa),

  { "movxb", 2, 0x5c00, { REG (4), REG (0) } },
  { "movzb", 2, 0x5d00, { REG (4), REG (0) } },
  { "movxw", 2, 0x5e00, { REG (4), PAIR (0) } },
  { "movzw", 2, 0x5f00, { REG (4), PAIR (0) } },
  { "mulsb", 2, 0x0b00, { REG (4), REG (0) } },
  { "mulsw", 2, 0x6200, { REG (4), PAIR (0) } },
  { "muluw", 2, 0x6300, { REG (4), PAIR (0) } },
  MULTIPLY_ADD ("macqw", 0xd),
  MULTIPLY_ADD ("macuw", 0xe),
  MULTIPLY_ADD ("macsw", 0xf),

  SHIFTS ("b", BYTE, REG, 0x4000, 0x4100, 0x0980, 0x4400),
  SHIFTS ("w", WORD, REG, 0x4200, 0x4500, 0x4900, 0x4600),
  SHIFTS ("d", DOUBLE, PAIR, 0x4c00, 0x4800, 0x4a00, 0x4700),

  CONDITION ("eq", 0), CONDITION ("ne", 1),
  CONDITION ("cs", 2), CONDITION ("cc", 3),
  CONDITION ("hi", 4), CONDITION ("ls", 5),
  CONDITION ("gt", 6), CONDITION ("le", 7),
  CONDITION ("fs", 8), CONDITION ("fc", 9),
  CONDITION ("lo", 10), CONDITION ("hs", 11),
  CONDITION ("lt", 12), CONDITION ("ge", 13),
  BRANCHES ("br", 14),
  JUMP ("jump", 14),
  JUMP ("jusr", 15),
  BRANCH_ON_ZERO ("beq0b", 0x0c00),
  BRANCH_ON_ZERO ("bne0b", 0x0d00),
  BRANCH_ON_ZERO ("beq0w", 0x0e00),
  BRANCH_ON_ZERO ("bne0w", 0x0f00),
  { "bal", 4, 0xc000, { LINK, ADDRESS (CALL25) } },
  { "bal", 6, EXTENDED (0x0010, 2), { LATE_PAIR, ADDRESS (BRANCH25) } },
  { "jal", 2, 0x00d0, { PAIR (0) } },
  { "jal", 4, EXTENDED (0x0014, 8), { PAIR (WORD1), LATE_PAIR } },

  STACK ("push", 0x0100),
  STACK ("pop", 0x0200),
  STACK ("popret", 0x0300),
  { "loadm", 2, 0x00a0, { IMM (BLOCK_COUNT) } },
  { "loadmp", 2, 0x00a8, { IMM (BLOCK_COUNT) } },
  { "storm", 2, 0x00b0, { IMM (BLOCK_COUNT) } },
  { "stormp", 2, 0x00b8, { IMM (BLOCK_COUNT) } },

  { "lpr", 4, EXTENDED (0x0014, 0), { REG (WORD1), PROCESSOR (WORD) } },
  { "lprd", 4, EXTENDED (0x0014, 1), { PAIR (WORD1), PROCESSOR (DOUBLE) } },
  { "spr", 4, EXTENDED (0x0014, 2), { PROCESSOR (WORD), REG (WORD1) } },
  { "sprd", 4, EXTENDED (0x0014, 3), { PROCESSOR (DOUBLE), PAIR (WORD1) } },

  { "tbit", 2, 0x0600, { IMM (UIMM4), REG (0) } },
  { "tbit", 2, 0x0700, { REG (4), REG (0) } },
  BIT_OPERATION ("cbit", 0x6800, 0x4),
  BIT_OPERATION ("sbit", 0x7000, 0x8),
  BIT_OPERATION ("tbit", 0x7800, 0xc),

  TRANSFER (LOAD, "loadb", REG, DISP4,
	    0xb000, 0x8800, 0x8a00, 0x8640, 0x0012, 0x4),
  TRANSFER (LOAD, "loadd", PAIR, DISP4_EVEN,
	    0xa000, 0x8700, 0x8c00, 0x8680, 0x0012, 0x8),
  TRANSFER (LOAD, "loadw", REG, DISP4_EVEN,
	    0x9000, 0x8900, 0x8e00, 0x86c0, 0x0012, 0xc),
  TRANSFER (STORE, "stord", PAIR, DISP4_EVEN,
	    0xe000, 0xc700, 0xcc00, 0xc680, 0x0013, 0x8),
  TRANSFER (STORE, "storb", REG, DISP4,
	    0xf000, 0xc800, 0xca00, 0xc640, 0x0013, 0x4),
  WITH_CONSTANT ("storb", UIMM4,
		 0x8200, 0x8100, 0x8400, 8, 0x8600, 0x8300, 0x0012, 0x0),
  TRANSFER (STORE, "storw", REG, DISP4_EVEN,
	    0xd000, 0xc900, 0xce00, 0xc6c0, 0x0013, 0xc),
  WITH_CONSTANT ("storw", UIMM4,
		 0xc200, 0xc100, 0xc400, 8, 0xc600, 0xc300, 0x0013, 0x0),

  BARE (NULL, 0)
};

const char *const cr16_register_names[16] =
{
  "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7",
  "r8", "r9", "r10", "r11", "r12", "r13", "ra", "sp"
};

const char *const cr16_processor_word_names[16] =
{
  "dbs", "dsr", "dcrl", "dcrh", "car0l", "car0h", "car1l", "car1h",
  "cfg", "psr", "intbasel", "intbaseh", "ispl", "isph", "uspl", "usph"
};

const char *const cr16_processor_double_names[16] =
{
  [0] = "dbs", [1] = "dsr", [2] = "dcr", [4] = "car0", [6] = "car1",
  [8] = "cfg", [9] = "psr", [10] = "intbase", [12] = "isp", [14] = "usp"
};

const char *const cr16_vector_names[16] =
{
  [1] = "nmi", [5] = "svc", [6] = "dvz", [7] = "flg", [8] = "bpt", [9] = "trc",
  [10] = "und", [12] = "iad", [14] = "dbg", [15] = "ise"
};

/* The CR16 ELF object format.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef _ELF_CR16_H
#define _ELF_CR16_H

#include "elf/reloc-macros.h"

/* A relocation's offset is that of the whole instruction or datum, and its
   addend is never in the section's contents.  The numbers that are missing
   below belonged to position-independent code and to fields that no
   instruction has.  */
START_RELOC_NUMBERS (elf_cr16_reloc_type)
RELOC_NUMBER (R_CR16_NONE, 0)
RELOC_NUMBER (R_CR16_NUM8, 1)
RELOC_NUMBER (R_CR16_NUM16, 2)
RELOC_NUMBER (R_CR16_NUM32, 3)
RELOC_NUMBER (R_CR16_NUM32a, 4)
RELOC_NUMBER (R_CR16_REGREL4, 5)
RELOC_NUMBER (R_CR16_REGREL4a, 6)
RELOC_NUMBER (R_CR16_REGREL14, 7)
RELOC_NUMBER (R_CR16_REGREL16, 9)
RELOC_NUMBER (R_CR16_REGREL20, 10)
RELOC_NUMBER (R_CR16_ABS20, 12)
RELOC_NUMBER (R_CR16_ABS24, 13)
RELOC_NUMBER (R_CR16_IMM4, 14)
RELOC_NUMBER (R_CR16_IMM8, 15)
RELOC_NUMBER (R_CR16_IMM16, 16)
RELOC_NUMBER (R_CR16_IMM20, 17)
RELOC_NUMBER (R_CR16_IMM32, 19)
RELOC_NUMBER (R_CR16_IMM32a, 20)
RELOC_NUMBER (R_CR16_DISP4, 21)
RELOC_NUMBER (R_CR16_DISP8, 22)
RELOC_NUMBER (R_CR16_DISP16, 23)
RELOC_NUMBER (R_CR16_DISP24, 24)
RELOC_NUMBER (R_CR16_DISP24a, 25)

/* A 16-bit immediate that the processor sign-extends to 32 bits.  */
RELOC_NUMBER (R_CR16_SIMM16, 32)
/* The address in [r12]ADDRESS, which has no I/O window.  */
RELOC_NUMBER (R_CR16_INDEX20, 33)
/* An unsigned LEB128 number, which keeps its length.  */
RELOC_NUMBER (R_CR16_ULEB128, 34)

/* These three qualify the relocation that follows at the same offset.
     Subtract this symbol and addend from its value; then halve the value,
     which must be even; let the linker pick a shorter form of the
     instruction.  */
RELOC_NUMBER (R_CR16_SUBTRACT, 35)
RELOC_NUMBER (R_CR16_HALVE, 36)
RELOC_NUMBER (R_CR16_RELAX, 37)

/* Padding that keeps what follows aligned.  See CR16_ALIGN_ADDEND.  */
RELOC_NUMBER (R_CR16_ALIGN, 38)
END_RELOC_NUMBERS (R_CR16_max)

/* R_CR16_ALIGN's addend: the padding's present length in bytes, and the
   power of two to align to.  */
#define CR16_ALIGN_ADDEND(length, power) ((length) << 8 | (power))
#define CR16_ALIGN_LENGTH(addend) ((addend) >> 8)
#define CR16_ALIGN_POWER(addend) ((addend) & 0xff)
#define CR16_ALIGN_MAX_POWER 22

/* e_flags.  The relocations mean what this file says.  The old GNU assembler
   used the same numbers, but kept parts of the addend in the contents.  */
#define EF_CR16_EXACT_RELOCS 0x100
/* The linker may relax the object's code.  */
#define EF_CR16_RELAXABLE 0x200

/* Common symbols of the near and far data models, and of small data.  */
#define SHN_CR16_NCOMMON SHN_LORESERVE
#define SHN_CR16_FCOMMON (SHN_LORESERVE + 1)
#define SHN_CR16_SCOMMON (SHN_LORESERVE + 2)

/* What debugging information gives as the address of code that the linker
   dropped.  Zero will not do: it is where ROM begins.  */
#define CR16_DROPPED_CODE_ADDRESS 0xff000000

/* The ABI record: GNU object attributes.  Zero, or no tag, suits all.  */
enum
{
  Tag_CR16_ABI_Version = 4,
  Tag_CR16_Core = 6,
  Tag_CR16_Data_Model = 8,
  Tag_CR16_Tuning = 10,
  Tag_CR16_Packing = 12, /* 1 is natural; 1 + N packs to N bytes.  */
  Tag_CR16_Enums = 14
};

enum
{
  Val_CR16_ABI_Current = 1,

  Val_CR16_Core_C = 1,
  Val_CR16_Core_CPlus = 2,

  Val_CR16_Model_Standard = 1,
  Val_CR16_Model_Near = 2,
  Val_CR16_Model_Far = 3,

  Val_CR16_Tuning_Speed = 1,
  Val_CR16_Tuning_Size = 2,

  Val_CR16_Enums_Int = 1,
  Val_CR16_Enums_Short = 2
};

#endif /* _ELF_CR16_H */

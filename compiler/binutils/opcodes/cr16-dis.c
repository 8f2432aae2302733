/* The CR16C disassembler.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "disassemble.h"
#include "opcode/cr16.h"

#define PRINT(style, ...)                                                     \
  info->fprintf_styled_func (info->stream, dis_style_##style, __VA_ARGS__)

static void
print_number (disassemble_info *info, int64_t value)
{
  uint64_t magnitude = value < 0 ? -value : value;

  PRINT (immediate, magnitude < 10 ? "%s%" PRIu64 : "%s%#" PRIx64,
	 value < 0 ? "-" : "", magnitude);
}

static void
print_pair (disassemble_info *info, unsigned int low)
{
  PRINT (text, "(");
  if (low < CR16_R12)
    {
      PRINT (register, "%s", cr16_register_names[low + 1]);
      PRINT (text, ",");
    }
  PRINT (register, "%s", cr16_register_names[low]);
  PRINT (text, ")");
}

static void
print_caches (disassemble_info *info, unsigned int set)
{
  bool data = set & CR16_CACHE_DATA, code = set & CR16_CACHE_CODE;

  PRINT (sub_mnemonic, "[%s%s]",
	 !data	? "i"
	 : code ? "d,i"
		: "d",
	 set & CR16_CACHE_UNLOCKED ? ",u" : "");
}

/* Print what comes before an operand's size suffix.  */

static void
print_head (disassemble_info *info, const struct cr16_operand *operand)
{
  switch (operand->mode)
    {
    case CR16_NO_OPERAND:
      break;
    case CR16_REGISTER:
    case CR16_LINK:
      PRINT (register, "%s", cr16_register_names[operand->reg]);
      break;
    case CR16_PAIR:
      print_pair (info, operand->reg);
      break;
    case CR16_PROCESSOR_WORD:
      PRINT (register, "%s", cr16_processor_word_names[operand->reg]);
      break;
    case CR16_PROCESSOR_DOUBLE:
      PRINT (register, "%s", cr16_processor_double_names[operand->reg]);
      break;
    case CR16_CACHES:
      print_caches (info, operand->value);
      break;
    case CR16_VECTOR:
      if (cr16_vector_names[operand->value] != NULL)
	{
	  PRINT (sub_mnemonic, "%s", cr16_vector_names[operand->value]);
	  break;
	}
      /* Fall through.  */
    case CR16_IMMEDIATE:
      PRINT (immediate, "$");
      print_number (info, operand->value);
      break;
    case CR16_ADDRESS:
      info->print_address_func ((uint32_t) operand->value, info);
      break;
    case CR16_INDEXED:
    case CR16_INDEXED_PAIR:
      PRINT (text, "[");
      PRINT (register, "%s", cr16_register_names[operand->index]);
      PRINT (text, "]");
      /* Fall through.  */
    case CR16_REGISTER_RELATIVE:
    case CR16_PAIR_RELATIVE:
      print_number (info, operand->value);
      break;
    }
}

static void
print_operand (disassemble_info *info, const struct cr16_operand *operand)
{
  print_head (info, operand);
  if (operand->size != 0)
    PRINT (sub_mnemonic, ":%c", operand->size);

  if (operand->mode == CR16_PAIR_RELATIVE
      || operand->mode == CR16_INDEXED_PAIR)
    print_pair (info, operand->reg);
  else if (operand->mode == CR16_REGISTER_RELATIVE)
    {
      /* Without the mark, a 32-bit register would be read as a pair.  */
      PRINT (text, "(");
      PRINT (register, "%s%s", cr16_register_names[operand->reg],
	     operand->reg >= CR16_R12 ? "_L" : "");
      PRINT (text, ")");
    }
}

/* Give a size suffix to the operand that makes FORM longer than the
   assembler would have it, so that the text assembles to the same length.  */

static void
add_size_suffix (const struct cr16_form *form, struct cr16_operand *operands)
{
  const struct cr16_form *shortest
      = cr16_shortest_form (cr16_first_of_family (form), operands, 0);

  if (shortest == NULL)
    return;
  for (unsigned int i = 0; i < CR16_MAX_OPERANDS; i++)
    if (cr16_slot_field (form, i)->size != cr16_slot_field (shortest, i)->size)
      operands[i].size = cr16_slot_field (form, i)->size;
}

static void
note_branch (disassemble_info *info, const struct cr16_form *form,
	     bfd_vma target)
{
  info->target = target;
  info->insn_type = (strcmp (form->name, "bal") == 0  ? dis_jsr
		     : strcmp (form->name, "br") == 0 ? dis_branch
						      : dis_condbranch);
}

static void
print_instruction (disassemble_info *info, bfd_vma address,
		   const struct cr16_form *form, struct cr16_operand *operands)
{
  add_size_suffix (form, operands);
  PRINT (mnemonic, "%s", form->name);
  for (unsigned int i = 0;
       i < CR16_MAX_OPERANDS && operands[i].mode != CR16_NO_OPERAND; i++)
    {
      if (cr16_slot_field (form, i)->flags & CR16_PC_RELATIVE)
	{
	  operands[i].value += address;
	  note_branch (info, form, operands[i].value);
	}
      if (operands[i].mode == CR16_LINK && strcmp (form->name, "bal") == 0)
	operands[i].mode = CR16_PAIR;
      PRINT (text, i == 0 ? "\t" : ",");
      print_operand (info, &operands[i]);
    }
}

int
print_insn_cr16 (bfd_vma address, disassemble_info *info)
{
  bfd_byte bytes[CR16_MAX_LENGTH];
  unsigned int size = sizeof bytes;
  int status;

  while ((status = info->read_memory_func (address, bytes, size, info)) != 0)
    if (--size == 0)
      {
	info->memory_error_func (status, address, info);
	return -1;
      }

  info->bytes_per_line = CR16_MAX_LENGTH;
  info->insn_info_valid = 1;
  info->insn_type = dis_nonbranch;

  struct cr16_operand operands[CR16_MAX_OPERANDS];
  const struct cr16_form *form
      = address & 1 ? NULL : cr16_decode (bytes, size, operands);
  if (form != NULL)
    {
      print_instruction (info, address, form, operands);
      return form->length;
    }

  size = size == 1 || (address & 1) ? 1 : 2;
  info->insn_type = dis_noninsn;
  PRINT (assembler_directive, size == 1 ? ".byte" : ".word");
  PRINT (text, "\t");
  PRINT (immediate, "0x%0*" PRIx64, (int) size * 2,
	 bfd_get_bits (bytes, size * 8, false));
  return size;
}

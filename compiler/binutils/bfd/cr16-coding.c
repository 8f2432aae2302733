/* Encoding and decoding by the CR16C instruction table.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "bfd.h"
#include "libiberty.h"
#include "elf/cr16.h"
#include "opcode/cr16.h"

#define IO_WINDOW_START 0xff0000
#define IO_WINDOW_END 0xffffff
/* This would be "storb sp,disp16(sp)", but one source calls it undefined.  */
#define ERASED_WORD 0xffff
#define NIBBLE_FOR_MINUS_ONE 9
#define NIBBLE_FOR_IMM16 11

/* The pairs that [r12]4(PAIR) can name, in the order of their codes.  */
static const unsigned char indexed_pairs[8] = { 0, 2, 4, 6, 8, 10, 3, 5 };

static cr16_bits
low_bits (unsigned int count)
{
  return ((cr16_bits) 1 << count) - 1;
}

/* Return VALUE as a signed number of the width of FIELD's operation.  */

static int64_t
as_signed (const struct cr16_field *field, int64_t value)
{
  unsigned int bits = field->operation_bits;

  if (bits != 0 && value >> (bits - 1) == 1)
    return value - ((int64_t) 1 << bits);
  return value;
}

bool
cr16_field_fits (const struct cr16_field *field, int64_t value)
{
  value = as_signed (field, value);
  if ((field->flags & CR16_EVEN) && (value & 1))
    return false;
  if ((field->flags & CR16_ALU_NIBBLE)
      && (value == NIBBLE_FOR_MINUS_ONE || value == NIBBLE_FOR_IMM16))
    return false;
  if ((field->flags & CR16_IO_WINDOW) && value >= IO_WINDOW_START
      && value <= IO_WINDOW_END)
    return true;
  return value >= field->min && value <= field->max;
}

static void
format_number (char text[24], int64_t value)
{
  uint64_t magnitude = value < 0 ? -(uint64_t) value : (uint64_t) value;

  sprintf (text, magnitude < 0x1000 ? "%s%" PRIu64 : "%s%#" PRIx64,
	   value < 0 ? "-" : "", magnitude);
}

/* Say why VALUE does not fit FIELD.  The text lasts until the next call.  */

const char *
cr16_field_complaint (const struct cr16_field *field, int64_t value)
{
  static char text[200];
  char number[24], min[24], max[24];

  format_number (number, value);
  format_number (min, field->min);
  format_number (max, field->max);
  snprintf (text, sizeof text, "%s %s is out of range (%s%s to %s%s)",
	    field->flags & CR16_PC_RELATIVE ? "branch distance" : "value",
	    number, field->flags & CR16_EVEN ? "even, " : "", min, max,
	    field->flags & CR16_ALU_NIBBLE  ? ", but not 9 or 11"
	    : field->flags & CR16_IO_WINDOW ? ", or 0xff0000 to 0xffffff"
					    : "");
  return text;
}

static cr16_bits
scatter (const struct cr16_field *field, uint64_t stored)
{
  cr16_bits bits = 0;

  for (size_t i = 0; i < ARRAY_SIZE (field->pieces); i++)
    {
      const struct cr16_piece *piece = &field->pieces[i];
      bits |= (stored >> piece->from & low_bits (piece->width)) << piece->to;
    }
  return bits;
}

cr16_bits
cr16_field_mask (const struct cr16_field *field)
{
  return scatter (field, UINT64_MAX);
}

/* Return the bits that hold VALUE, which fits, in FIELD.  */

cr16_bits
cr16_field_encode (const struct cr16_field *field, int64_t value)
{
  if ((field->flags & CR16_ALU_NIBBLE) && as_signed (field, value) == -1)
    value = NIBBLE_FOR_MINUS_ONE;
  return scatter (field, value - field->bias);
}

int64_t
cr16_field_decode (const struct cr16_field *field, cr16_bits bits)
{
  int64_t value = 0, modulus = 1;

  for (size_t i = 0; i < ARRAY_SIZE (field->pieces); i++)
    {
      const struct cr16_piece *piece = &field->pieces[i];
      if (piece->width == 0)
	break;
      value |= (bits >> piece->to & low_bits (piece->width)) << piece->from;
      modulus = (int64_t) 1 << (piece->from + piece->width);
    }
  value += field->bias;

  if (field->flags & CR16_ALU_NIBBLE)
    return value == NIBBLE_FOR_MINUS_ONE ? -1 : value;
  if (value <= field->max)
    return value;
  if (field->flags & CR16_IO_WINDOW)
    return value | IO_WINDOW_START;
  return value - modulus >= field->min ? value - modulus : value;
}

const struct cr16_form *
cr16_first_of_family (const struct cr16_form *form)
{
  while (form != cr16_forms && strcmp (form[-1].name, form->name) == 0)
    form--;
  return form;
}

const struct cr16_form *
cr16_next_in_family (const struct cr16_form *form)
{
  if (form[1].name == NULL || strcmp (form[1].name, form->name) != 0)
    return NULL;
  return form + 1;
}

/* Return the code of PAIR as the base of an indexed operand, or -1.  */

static int
indexed_pair_code (unsigned int pair)
{
  const unsigned char *found
      = memchr (indexed_pairs, pair, sizeof indexed_pairs);

  return found == NULL ? -1 : found - indexed_pairs;
}

static bool
slot_has_mode (const struct cr16_slot *slot,
	       const struct cr16_operand *operand)
{
  /* A 32-bit register is a pair with or without parentheses.  */
  bool is_pair
      = (operand->mode == CR16_PAIR || operand->mode == CR16_LINK
	 || (operand->mode == CR16_REGISTER && operand->reg >= CR16_R12));

  switch (slot->mode)
    {
    case CR16_PAIR:
      return is_pair;
    case CR16_LINK:
      return is_pair && operand->reg == CR16_RA;
    case CR16_INDEXED_PAIR:
      return (operand->mode == CR16_INDEXED_PAIR
	      && indexed_pair_code (operand->reg) >= 0);
    default:
      return operand->mode == slot->mode;
    }
}

/* Return whether FORM has the modes and sizes of OPERANDS.  */

bool
cr16_form_has_modes (const struct cr16_form *form,
		     const struct cr16_operand *operands)
{
  for (unsigned int i = 0; i < CR16_MAX_OPERANDS; i++)
    if (!slot_has_mode (&form->slots[i], &operands[i])
	|| (operands[i].size != 0
	    && operands[i].size != cr16_slot_field (form, i)->size))
      return false;
  return true;
}

/* Return whether FORM can also hold the values of OPERANDS.  */

bool
cr16_form_accepts (const struct cr16_form *form,
		   const struct cr16_operand *operands)
{
  if (!cr16_form_has_modes (form, operands))
    return false;
  for (unsigned int i = 0; i < CR16_MAX_OPERANDS; i++)
    {
      const struct cr16_field *field = cr16_slot_field (form, i);
      if (operands[i].relocated ? field->reloc == R_CR16_NONE
				: !cr16_field_fits (field, operands[i].value))
	return false;
    }
  return ((form->opcode | 0xff) != ERASED_WORD
	  || (uint16_t) cr16_encode (form, operands) != ERASED_WORD);
}

/* Return the shortest form in FAMILY that accepts OPERANDS and has at least
   MIN_LENGTH bytes, or null.  Forms with the same modes are in order of
   length.  */

const struct cr16_form *
cr16_shortest_form (const struct cr16_form *family,
		    const struct cr16_operand *operands,
		    unsigned int min_length)
{
  for (const struct cr16_form *form = family; form != NULL;
       form = cr16_next_in_family (form))
    if (form->length >= min_length && cr16_form_accepts (form, operands))
      return form;
  return NULL;
}

static unsigned int
register_width (const struct cr16_slot *slot)
{
  switch (slot->mode)
    {
    case CR16_REGISTER:
    case CR16_PAIR:
    case CR16_PROCESSOR_WORD:
    case CR16_PROCESSOR_DOUBLE:
    case CR16_REGISTER_RELATIVE:
    case CR16_PAIR_RELATIVE:
      return 4;
    case CR16_INDEXED_PAIR:
      return 3;
    default:
      return 0;
    }
}

static bool
has_index (const struct cr16_slot *slot)
{
  return slot->mode == CR16_INDEXED || slot->mode == CR16_INDEXED_PAIR;
}

/* Encode OPERANDS, which FORM accepts.  A relocated field is left zero.  */

cr16_bits
cr16_encode (const struct cr16_form *form, const struct cr16_operand *operands)
{
  cr16_bits bits = form->opcode;

  for (unsigned int i = 0; i < CR16_MAX_OPERANDS; i++)
    {
      const struct cr16_slot *slot = &form->slots[i];
      const struct cr16_operand *operand = &operands[i];
      unsigned int code = operand->reg;

      if (slot->mode == CR16_INDEXED_PAIR)
	code = indexed_pair_code (operand->reg);
      bits |= (code & low_bits (register_width (slot))) << slot->register_bit;
      if (has_index (slot) && operand->index == CR16_R13)
	bits |= (cr16_bits) 1 << slot->index_bit;
      if (!operand->relocated)
	bits |= cr16_field_encode (&cr16_fields[slot->field], operand->value);
    }
  return bits;
}

/* Return the bits of FORM that no operand occupies.  */

static cr16_bits
opcode_mask (const struct cr16_form *form)
{
  cr16_bits mask = low_bits (form->length * 8);

  for (unsigned int i = 0; i < CR16_MAX_OPERANDS; i++)
    {
      const struct cr16_slot *slot = &form->slots[i];

      mask &= ~(low_bits (register_width (slot)) << slot->register_bit);
      mask &= ~((cr16_bits) has_index (slot) << slot->index_bit);
      mask &= ~cr16_field_mask (&cr16_fields[slot->field]);
    }
  return mask;
}

static bool
decode_operand (const struct cr16_slot *slot, cr16_bits bits,
		struct cr16_operand *operand)
{
  const struct cr16_field *field = &cr16_fields[slot->field];

  memset (operand, 0, sizeof *operand);
  operand->mode = slot->mode;
  operand->reg = bits >> slot->register_bit & low_bits (register_width (slot));
  if (slot->mode == CR16_INDEXED_PAIR)
    operand->reg = indexed_pairs[operand->reg];
  else if (slot->mode == CR16_LINK)
    operand->reg = CR16_RA;
  else if (slot->mode == CR16_PROCESSOR_DOUBLE)
    return cr16_processor_double_names[operand->reg] != NULL;
  if (has_index (slot))
    operand->index = CR16_R12 + (bits >> slot->index_bit & 1);
  operand->value = cr16_field_decode (field, bits);
  return (!(field->flags & CR16_ESCAPES)
	  || cr16_field_fits (field, operand->value));
}

/* Return the first form whose opcode agrees with FIRST_WORD.  The linker
   decodes every instruction that it may relax, so remember the answers.  */

static const struct cr16_form *
first_candidate (uint16_t first_word)
{
  static uint16_t position_plus_one[UINT16_MAX + 1];

  if (position_plus_one[first_word] == 0)
    {
      const struct cr16_form *form = cr16_forms;

      while (form->name != NULL
	     && (uint16_t) ((first_word ^ form->opcode) & opcode_mask (form)))
	form++;
      position_plus_one[first_word] = form - cr16_forms + 1;
    }
  return &cr16_forms[position_plus_one[first_word] - 1];
}

/* Decode the instruction at the start of the SIZE BYTES into OPERANDS, and
   return its form.  Return null if it is undefined or incomplete.  */

const struct cr16_form *
cr16_decode (const unsigned char *bytes, size_t size,
	     struct cr16_operand *operands)
{
  if (size > CR16_MAX_LENGTH)
    size = CR16_MAX_LENGTH;
  cr16_bits bits = bfd_get_bits (bytes, size * 8, false);
  if ((uint16_t) bits == ERASED_WORD)
    return NULL;

  for (const struct cr16_form *form = first_candidate (bits);
       form->name != NULL; form++)
    {
      if (form->length > size || (form->opcode & ~bits) != 0
	  || (bits & opcode_mask (form)) != form->opcode)
	continue;

      unsigned int i = 0;
      while (i < CR16_MAX_OPERANDS
	     && decode_operand (&form->slots[i], bits, &operands[i]))
	i++;
      if (i == CR16_MAX_OPERANDS)
	return form;
    }
  return NULL;
}

/* Fill SIZE BYTES, which end at an even address, with nops.  */

void
cr16_fill_with_nops (unsigned char *bytes, size_t size)
{
  if (size & 1)
    bytes[0] = 0;
  for (size_t at = size & 1; at < size; at += 2)
    bfd_putl16 (CR16_NOP, bytes + at);
}

/* How the CR16C assembler spells operands and data.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"

/* Print hard register REGNO as a 16-bit operand.  */

static void
print_word_register (FILE *file, unsigned regno)
{
  static const char *const wide_names[] = { "r12", "r13", "ra", "sp" };

  if (!cr16_wide_regno_p (regno))
    fputs (reg_names[regno], file);
  else if (regno % 2 == 0 && regno <= SP_REGNUM)
    fputs (wide_names[(regno - R12_REGNUM) / 2], file);
  else
    output_operand_lossage (
	"no instruction can name %s; use the 'w' constraint",
	reg_names[regno]);
}

static void
print_pair (FILE *file, unsigned regno)
{
  fputc ('(', file);
  if (!cr16_wide_regno_p (regno))
    /* A pair of words starts below r12.
       NOLINTNEXTLINE(clang-analyzer-security.ArrayBound)  */
    fprintf (file, "%s,", reg_names[regno + 1]);
  print_word_register (file, regno);
  fputc (')', file);
}

/* Print the value that constant X has at run time.  */

static void
print_value (FILE *file, rtx x)
{
  if (!cr16_code_address_p (x))
    {
      output_addr_const (file, x);
      return;
    }

  /* "@c" halves the whole sum.  */
  rtx offset;
  split_const (x, &x, &offset);
  output_addr_const (file, plus_constant (Pmode, x, 2 * INTVAL (offset)));
  fputs ("@c", file);
}

/* Implement TARGET_PRINT_OPERAND_ADDRESS.  */

void
cr16_print_address (FILE *file, machine_mode, rtx x)
{
  cr16_address parts (x);

  if (parts.indexed_absolute_p ())
    std::swap (parts.index, parts.base);
  if (parts.index)
    {
      fputc ('[', file);
      print_word_register (file, REGNO (parts.index));
      fputc (']', file);
    }

  if (CONST_INT_P (x))
    fprintf (file, HOST_WIDE_INT_PRINT_HEX, INTVAL (x));
  else
    output_addr_const (file, parts.displacement);

  if (parts.base && REG_P (parts.base))
    print_pair (file, REGNO (parts.base));
  else if (parts.base)
    output_operand_lossage ("invalid address");
  else if (!parts.index && !CONST_INT_P (x) && cr16_near_address_p (x))
    fputs (":m", file);
}

/* Implement TARGET_PRINT_OPERAND.  The modifiers are

     L, H  the low and the high word of a 32-bit operand
     b     a symbol or label as the target of a branch  */

void
cr16_print_operand (FILE *file, rtx x, int modifier)
{
  if (modifier == 'b')
    {
      output_addr_const (file, x);
      return;
    }
  if (modifier == 'L' || modifier == 'H')
    x = (REG_P (x) ? gen_raw_REG (HImode, REGNO (x) + (modifier == 'H'))
		   : cr16_half (x, modifier == 'H'));
  else if (modifier)
    x = NULL_RTX;

  if (!x || SUBREG_P (x))
    output_operand_lossage ("invalid operand modifier");
  else if (REG_P (x))
    (REG_NREGS (x) == 1 ? print_word_register : print_pair) (file, REGNO (x));
  else if (MEM_P (x))
    output_address (GET_MODE (x), XEXP (x, 0));
  else
    {
      if (CONST_DOUBLE_P (x))
	x = gen_lowpart (SImode, x);
      fputc ('$', file);
      print_value (file, x);
    }
}

/* If X is the distance between two labels plus a constant, say which.  */

static bool
label_distance_p (rtx x, rtx *to, rtx *from, rtx *offset)
{
  split_const (x, &x, offset);
  while (GET_CODE (x) == CONST || GET_CODE (x) == SUBREG)
    x = XEXP (x, 0);
  if (GET_CODE (x) != MINUS)
    return false;

  *to = XEXP (x, 0);
  *from = XEXP (x, 1);
  for (rtx *end : { to, from })
    if (SUBREG_P (*end))
      *end = SUBREG_REG (*end);
  return cr16_code_address_p (*to) && cr16_code_address_p (*from);
}

/* Implement TARGET_ASM_INTEGER.  */

bool
cr16_assemble_integer (rtx x, unsigned bytes, int aligned)
{
  rtx to, from, offset;
  bool distance = label_distance_p (x, &to, &from, &offset);

  if (!distance && !cr16_code_address_p (x))
    return default_assemble_integer (x, bytes, aligned);
  if (bytes > 4)
    return false;

  fputs (integer_asm_op (bytes, true), asm_out_file);
  if (distance)
    {
      fputc ('(', asm_out_file);
      output_addr_const (asm_out_file, gen_rtx_MINUS (Pmode, to, from));
      fputs (")/2", asm_out_file);
      if (offset != const0_rtx)
	fprintf (asm_out_file, "%+" HOST_WIDE_INT_PRINT "d", INTVAL (offset));
    }
  else
    print_value (asm_out_file, x);
  fputc ('\n', asm_out_file);
  return true;
}

/* Implement CASE_VECTOR_SHORTEN_MODE.  Entries count words.  */

scalar_int_mode
cr16_case_vector_mode (int min_bytes, int max_bytes, rtx body)
{
  bool forward = min_bytes >= 0;
  int reach = forward ? max_bytes / 2 : MAX (max_bytes, -min_bytes);

  ADDR_DIFF_VEC_FLAGS (body).offset_unsigned = forward;
  return reach < 0x100 ? QImode : reach < 0x10000 ? HImode : SImode;
}

/* Implement ASM_OUTPUT_ADDR_DIFF_ELT.  cr16_emit_dispatch defines the label
   from which entries count, since the table's own is in another section.  */

void
cr16_output_case_distance (FILE *file, rtx body, int label, int table)
{
  fprintf (file, "%s(.L%d-.LCASE%d)/2\n",
	   integer_asm_op (GET_MODE_SIZE (GET_MODE (body)), true), label,
	   table);
}

/* Implement TARGET_ASM_FILE_START, which writes the ABI record.  */

void
cr16_file_start (void)
{
  const struct
  {
    int tag, value;
    const char *meaning;
  } record[] = {
    { 4, 1, "ABI version" },
    { 6, TARGET_CR16CPLUS ? 2 : 1, "core" },
    { 8, cr16_data_model, "data model" },
    { 10, optimize_size ? 2 : 1, "tuning" },
    /* Types were laid out before link time, by options not known here.  */
    { 12,
      in_lto_p		 ? 0
      : flag_pack_struct ? 2
			 : 1 + (int) initial_max_fld_align,
      "packing" },
    { 14,
      in_lto_p		 ? 0
      : flag_short_enums ? 2
			 : 1,
      "enumerations" }
  };

  default_file_start ();
  for (auto &fact : record)
    if (fact.value)
      fprintf (asm_out_file, "\t.gnu_attribute\t%d, %d\t# %s\n", fact.tag,
	       fact.value, fact.meaning);
}

/* Implement TARGET_ASM_FILE_END.  */

void
cr16_file_end (void)
{
  cr16_output_format_marks (asm_out_file);
}

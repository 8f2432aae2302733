/* Choosing, writing and measuring the instructions of the CR16C.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "insn-attr.h"

/* While this is set, instructions are added to it instead of being printed.  */
static int *counter;

/* The bytes that EMIT would write.  */

template <typename F>
static int
measure (F emit)
{
  int bytes = 0;
  int *outer = counter;
  counter = &bytes;
  emit ();
  counter = outer;
  return bytes;
}

/* The size of INSN, apart from its length attribute.  */

int
cr16_emitted_bytes (rtx_insn *insn)
{
  if (!NONDEBUG_INSN_P (insn))
    return 0;

  /* An asm can hold macros and data, so no beq0 may count on crossing it.  */
  rtx pattern = PATTERN (insn);
  if (GET_CODE (pattern) == ASM_INPUT || asm_noperands (pattern) >= 0)
    return 32;

  int code = recog_memoized (insn);
  if (code < 0 || insn_data[code].output_format != INSN_OUTPUT_FORMAT_FUNCTION)
    return 0;
  extract_insn_cached (insn);
  return measure ([=] { get_insn_template (code, insn); });
}

static bool
one_of_p (const char *mnemonic, std::initializer_list<const char *> prefixes)
{
  for (const char *prefix : prefixes)
    if (startswith (mnemonic, prefix))
      return true;
  return false;
}

static machine_mode
mnemonic_mode (const char *mnemonic)
{
  char letter = mnemonic[strlen (mnemonic) - 1];
  return letter == 'b' ? QImode : letter == 'w' ? HImode : SImode;
}

/* The size of instruction MNEMONIC when its source is constant X.  */

int
cr16_immediate_bytes (const char *mnemonic, rtx x)
{
  if (one_of_p (mnemonic, { "ashu", "lsh", "tbit" }))
    return 2;
  if (one_of_p (mnemonic, { "subd", "andd", "ord", "xord" }))
    return 6;

  bool has_imm20 = one_of_p (mnemonic, { "movd", "addd" });
  if (CONST_DOUBLE_P (x))
    x = gen_lowpart (SImode, x);
  if (!CONST_INT_P (x))
    return has_imm20 && cr16_near_immediate_p (x) ? 4 : 6;

  /* The 4-bit field spends 9 on -1, and 11 on "a word follows".  */
  HOST_WIDE_INT value
      = trunc_int_for_mode (INTVAL (x), mnemonic_mode (mnemonic));
  if (IN_RANGE (value, -1, 15) && value != 9 && value != 11)
    return 2;
  return IN_RANGE (value, -0x8000, has_imm20 ? 0xfffff : 0x7fff) ? 4 : 6;
}

static int
instruction_bytes (const char *mnemonic, rtx source, rtx dest)
{
  if (!dest)
    return 2;
  if (MEM_P (source))
    return cr16_address_bytes (XEXP (source, 0), GET_MODE (source), true);
  if (MEM_P (dest))
    return cr16_address_bytes (XEXP (dest, 0), GET_MODE (dest),
			       REG_P (source));
  if (CONSTANT_P (source))
    return cr16_immediate_bytes (mnemonic, source);
  return one_of_p (mnemonic, { "subd", "andd", "ord", "xord", "mac" }) ? 4 : 2;
}

/* Write TEXT, a template for OPERANDS that assembles to BYTES.  */

static const char *
emit_template (int bytes, const char *text, rtx *operands)
{
  if (counter)
    *counter += bytes;
  else
    output_asm_insn (text, operands);
  return "";
}

/* Write one instruction, with its operands in the assembler's order.  Return
   the empty template, for an insn's output code to return.  */

const char *
cr16_emit (const char *mnemonic, rtx first, rtx second, rtx third)
{
  rtx operands[] = { first, second, third };
  int bytes = instruction_bytes (mnemonic, first, second);
  bool imm20 = (second && REG_P (second) && CONSTANT_P (first) && bytes == 4
		&& cr16_near_immediate_p (first));

  return emit_template (bytes,
			ACONCAT ((mnemonic,
				  third	   ? "\t%0,%1,%2"
				  : imm20  ? "\t%0:m,%1"
				  : second ? "\t%0,%1"
				  : first  ? "\t%0"
					   : "",
				  NULL)),
			operands);
}

/* The same, with the size letter of MODE added to STEM.  */

static const char *
emit_sized (const char *stem, machine_mode mode, rtx source, rtx dest)
{
  const char *letter = mode == QImode ? "b" : mode == HImode ? "w" : "d";
  return cr16_emit (ACONCAT ((stem, letter, NULL)), source, dest);
}

static rtx
byte_of (rtx reg)
{
  return gen_rtx_REG (QImode, REGNO (reg));
}

const char *
cr16_emit_move (rtx dest, rtx source)
{
  return emit_sized (MEM_P (dest)     ? "stor"
		     : MEM_P (source) ? "load"
				      : "mov",
		     GET_MODE (dest), source, dest);
}

const char *
cr16_emit_add (rtx dest, rtx source)
{
  machine_mode mode = GET_MODE (dest);

  if (mode != SImode && CONST_INT_P (source)
      && IN_RANGE (INTVAL (source), -15, -2))
    return emit_sized ("sub", mode, GEN_INT (-INTVAL (source)), dest);
  return emit_sized ("add", mode, source, dest);
}

/* Write cr16_add_64 or cr16_sub_64, as CODE says.  */

const char *
cr16_emit_carry_chain (int code, rtx *operands)
{
  /* subd has no short immediate.  */
  if (code == MINUS && CONST_INT_P (operands[2])
      && !cr16_wide_regno_p (REGNO (operands[0]))
      && IN_RANGE (INTVAL (operands[2]), 0, 15))
    {
      cr16_emit ("subw", operands[2], cr16_half (operands[0], 0));
      cr16_emit ("subcw", const0_rtx, cr16_half (operands[0], 1));
    }
  else
    cr16_emit (code == PLUS ? "addd" : "subd", operands[2], operands[0]);

  for (int half = 0; half < 2; half++)
    cr16_emit (code == PLUS ? "addcw" : "subcw", cr16_half (operands[5], half),
	       cr16_half (operands[3], half));
  return "";
}

static const char *
logic_stem (int code)
{
  return code == AND ? "and" : code == IOR ? "or" : "xor";
}

/* The bits that operation CODE with constant VALUE may change.  */

static unsigned HOST_WIDE_INT
changed_bits (int code, machine_mode mode, HOST_WIDE_INT value)
{
  return (code == AND ? ~value : value) & GET_MODE_MASK (mode);
}

static void
emit_word_logic (int code, rtx dest, rtx constant)
{
  unsigned changed = changed_bits (code, HImode, INTVAL (constant));

  if (code == AND && changed == 0xff00)
    cr16_emit ("movzb", byte_of (dest), dest);
  else if (changed > 0xff)
    emit_sized (logic_stem (code), HImode, constant, dest);
  else if (changed)
    emit_sized (logic_stem (code), QImode,
		gen_int_mode (INTVAL (constant), QImode), byte_of (dest));
}

/* Write DEST = DEST CODE CONSTANT a word at a time, if that can be done.  */

static bool
emit_logic_by_halves (int code, rtx dest, rtx constant)
{
  rtx low = cr16_half (dest, 0), high_constant = cr16_half (constant, 1);
  bool clears_high = code == AND && high_constant == const0_rtx;
  bool changes_high = changed_bits (code, HImode, INTVAL (high_constant));

  if (changes_high && !clears_high && cr16_wide_regno_p (REGNO (dest)))
    return false;

  emit_word_logic (code, low, cr16_half (constant, 0));
  if (clears_high)
    cr16_emit ("movzw", low, dest);
  else if (changes_high)
    emit_word_logic (code, cr16_half (dest, 1), high_constant);
  return true;
}

const char *
cr16_emit_logic (int code, rtx dest, rtx source)
{
  machine_mode mode = GET_MODE (dest);

  if (CONST_INT_P (source) && mode == HImode)
    {
      emit_word_logic (code, dest, source);
      return "";
    }
  if (CONST_INT_P (source) && mode == SImode)
    {
      auto by_halves
	  = [=] { return emit_logic_by_halves (code, dest, source); };
      if (measure (by_halves) < 6 && by_halves ())
	return "";
    }
  return emit_sized (logic_stem (code), mode, source, dest);
}

/* The size of operation CODE on a register of MODE and CONSTANT.  */

int
cr16_logic_bytes (int code, machine_mode mode, rtx constant)
{
  rtx dest = gen_rtx_REG (mode, R0_REGNUM);
  return measure ([=] { cr16_emit_logic (code, dest, constant); });
}

const char *
cr16_emit_shift (int code, rtx dest, rtx count)
{
  machine_mode mode = GET_MODE (dest);

  if (CONST_INT_P (count))
    {
      /* A count that is too large is undefined, but must still assemble.  */
      int bits = INTVAL (count) & (GET_MODE_BITSIZE (mode) - 1);
      if (bits == 0)
	return "";
      count = GEN_INT (code == ASHIFT ? bits : -bits);
    }
  return emit_sized (code == LSHIFTRT ? "lsh" : "ashu", mode, count, dest);
}

/* Write MNEMONIC for the lowest bit that MASK has set in MEM.  */

const char *
cr16_emit_bit (const char *mnemonic, rtx mem, HOST_WIDE_INT mask)
{
  return cr16_emit (mnemonic, GEN_INT (ctz_hwi (mask)), mem);
}

/* The suffix that tests "A CODE B" after "cmp B,A".  The assembler's subject
   is its first operand, so it is the mirror image of CODE.  */

const char *
cr16_condition_name (int code)
{
  switch (code)
    {
    case EQ:
      return "eq";
    case NE:
      return "ne";
    case LT:
      return "gt";
    case LE:
      return "ge";
    case GT:
      return "lt";
    case GE:
      return "le";
    case LTU:
      return "hi";
    case LEU:
      return "hs";
    case GTU:
      return "lo";
    case GEU:
      return "ls";
    default:
      gcc_unreachable ();
    }
}

/* Rewrite the test "CODE CONSTANT" of a value of MODE with the constant that
   is one greater or one less, as "< 16" becomes "<= 15".  Return false if
   there is no such test.  */

bool
cr16_neighbour_test (int *code, rtx *constant, machine_mode mode)
{
  static const struct
  {
    rtx_code from, to;
    int step;
  } neighbours[] = { { LT, LE, -1 },  { GE, GT, -1 },	{ LE, LT, 1 },
		     { GT, GE, 1 },   { LTU, LEU, -1 }, { GEU, GTU, -1 },
		     { LEU, LTU, 1 }, { GTU, GEU, 1 } };

  if (!CONST_INT_P (*constant))
    return false;
  for (auto &test : neighbours)
    if (test.from == (rtx_code) *code)
      {
	wi::overflow_type overflow;
	rtx_mode_t value (*constant, mode);
	signop sign = unsigned_condition_p (test.from) ? UNSIGNED : SIGNED;
	wide_int next = (test.step > 0 ? wi::add (value, 1, sign, &overflow)
				       : wi::sub (value, 1, sign, &overflow));
	if (overflow)
	  return false;
	*code = test.to;
	*constant = immed_wide_int_const (next, mode);
	return true;
      }
  return false;
}

/* Write the compare for TEST, and return the suffix that then holds.  */

const char *
cr16_emit_compare (rtx test)
{
  rtx reg = XEXP (test, 0), other = XEXP (test, 1), neighbour = other;
  int code = GET_CODE (test), neighbour_code = code;
  auto compare = [reg] (rtx x) { emit_sized ("cmp", GET_MODE (reg), x, reg); };

  if (cr16_neighbour_test (&neighbour_code, &neighbour, GET_MODE (reg))
      && (measure ([=] { compare (neighbour); })
	  < measure ([=] { compare (other); })))
    {
      other = neighbour;
      code = neighbour_code;
    }
  compare (other);
  return cr16_condition_name (code);
}

/* The length attribute counts the branch.  */

const char *
cr16_emit_branch (const char *condition, rtx label)
{
  return emit_template (0, ACONCAT (("b", condition, "\t%b0", NULL)), &label);
}

const char *
cr16_emit_branch_on_zero (rtx_insn *insn, rtx test, rtx label)
{
  if (counter || get_attr_length (insn) != 2)
    return cr16_emit_branch (cr16_emit_compare (test), label);

  rtx operands[] = { XEXP (test, 0), label };
  return emit_template (2,
			ACONCAT ((GET_CODE (test) == EQ ? "beq0" : "bne0",
				  GET_MODE (operands[0]) == QImode ? "b" : "w",
				  "\t%0,%b1", NULL)),
			operands);
}

const char *
cr16_emit_return_if (const char *condition)
{
  return cr16_emit (ACONCAT (("j", condition, "\t(ra)", NULL)));
}

const char *
cr16_emit_set_if (const char *condition, rtx dest)
{
  return cr16_emit (ACONCAT (("s", condition, NULL)), dest);
}

/* Jump through entry INDEX of the switch table at LABEL, overwriting INDEX.  */

const char *
cr16_emit_dispatch (rtx index, rtx label)
{
  rtx table = PATTERN (NEXT_INSN (as_a<rtx_insn *> (label)));
  machine_mode mode = GET_MODE (table);
  bool relative = GET_CODE (table) == ADDR_DIFF_VEC;
  rtx operands[] = { index, label, GEN_INT (CODE_LABEL_NUMBER (label)) };

  /* The entries' size depends on lengths, so count the worst case.  */
  if (counter)
    return emit_template (relative ? 20 : 12, "", operands);

  cr16_emit_shift (ASHIFT, index, GEN_INT (exact_log2 (GET_MODE_SIZE (mode))));
  output_asm_insn ("addd\t$%b1,%0", operands);
  cr16_emit_move (gen_rtx_REG (mode, REGNO (index)),
		  gen_rtx_MEM (mode, index));
  if (relative)
    {
      bool forward = ADDR_DIFF_VEC_FLAGS (table).offset_unsigned;
      if (mode == QImode)
	output_asm_insn (forward ? "movzb\t%L0,%L0" : "movxb\t%L0,%L0",
			 operands);
      if (mode != SImode)
	output_asm_insn (forward ? "movzw\t%L0,%0" : "movxw\t%L0,%0",
			 operands);
      output_asm_insn ("addd\t$.LCASE%c2@c,%0", operands);
    }
  cr16_emit ("jump", index);
  if (relative)
    targetm.asm_out.internal_label (asm_out_file, "LCASE",
				    CODE_LABEL_NUMBER (label));
  return "";
}

const char *
cr16_emit_call (rtx target, bool tail)
{
  if (REG_P (target))
    return cr16_emit (tail ? "jump" : "jal", target);
  return (tail ? emit_template (6, "br\t%b0", &target)
	       : emit_template (4, "bal\t(ra),%b0", &target));
}

/* Write MNEMONIC for the push or pop PATTERN, which moves sp by BYTES.  */

const char *
cr16_emit_register_list (const char *mnemonic, rtx pattern, int bytes)
{
  int first
      = INTVAL (XEXP (XVECEXP (pattern, 0, XVECLEN (pattern, 0) - 1), 0));
  bool ra = refers_to_regno_p (RA_REGNUM, pattern);
  for (int i = 0; i < XVECLEN (pattern, 0); i++)
    {
      rtx part = XVECEXP (pattern, 0, i);
      ra |= (GET_CODE (part) == SET && REG_P (SET_DEST (part))
	     && REGNO (SET_DEST (part)) == RA_REGNUM);
    }

  int words = bytes / UNITS_PER_WORD - (ra ? 2 : 0);
  rtx operands[] = { GEN_INT (words), gen_rtx_REG (HImode, first) };
  return emit_template (2,
			ACONCAT ((mnemonic,
				  !words ? "\tra"
				  : ra	 ? "\t%0,%1,ra"
					 : "\t%0,%1",
				  NULL)),
			operands);
}

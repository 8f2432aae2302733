/* Expanders of the CR16C for 64-bit values, which work on 32-bit halves.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "dojump.h"

/* The low half of 64-bit X, or its high half if HIGH.  */

rtx
cr16_half_64 (rtx x, int high)
{
  if (MEM_P (x))
    return adjust_address (x, SImode, high * 4);
  return simplify_gen_subreg (SImode, x, DImode, high * 4);
}

/* The same in a pseudo of its own, or as a constant.  */

static rtx
read_half (rtx x, int high)
{
  x = cr16_half_64 (x, high);
  return CONST_INT_P (x) ? x : copy_to_mode_reg (SImode, x);
}

/* Set DEST from LOW and HIGH, which do not overlap it.  */

void
cr16_set_64 (rtx dest, rtx low, rtx high)
{
  if (REG_P (dest) && !HARD_REGISTER_P (dest))
    emit_clobber (dest);
  emit_move_insn (cr16_half_64 (dest, 0), low);
  emit_move_insn (cr16_half_64 (dest, 1), high);
}

void
cr16_move_64 (rtx dest, rtx source)
{
  if (can_create_pseudo_p ())
    {
      rtx low = read_half (source, 0);
      cr16_set_64 (dest, low, read_half (source, 1));
      return;
    }

  /* Hard registers can overlap by any number of words, and a base register
     can be among those loaded: then load the pair that holds it last.  */
  if (MEM_P (source))
    {
      rtx base = cr16_address (XEXP (source, 0)).base;
      if (base && reg_overlap_mentioned_p (base, dest))
	{
	  rtx last = cr16_half_64 (dest, 1);
	  emit_move_insn (last, base);
	  source = replace_equiv_address (
	      source, simplify_replace_rtx (XEXP (source, 0), base, last));
	}
    }
  int first = REG_P (dest) && REG_P (source) && REGNO (dest) > REGNO (source);
  for (int half : { first, 1 - first })
    emit_move_insn (cr16_half_64 (dest, half), cr16_half_64 (source, half));
}

static rtx
shift (int code, rtx x, int count)
{
  return cr16_binary (code, x, GEN_INT (count));
}

void
cr16_expand_extend_64 (rtx dest, rtx x, bool is_unsigned)
{
  rtx low
      = copy_to_mode_reg (SImode, convert_to_mode (SImode, x, is_unsigned));
  cr16_set_64 (dest, low,
	       is_unsigned ? const0_rtx : shift (ASHIFTRT, low, 31));
}

/* Set DEST to A CODE B, for an addition, a subtraction or a bitwise CODE.  */

void
cr16_expand_binary_64 (int code, rtx dest, rtx a, rtx b)
{
  rtx a0 = force_reg (SImode, read_half (a, 0)), b0 = read_half (b, 0);
  rtx a1 = force_reg (SImode, read_half (a, 1)), b1 = read_half (b, 1);
  rtx low, high;

  if ((code == PLUS || code == MINUS) && b0 != const0_rtx)
    {
      low = gen_reg_rtx (SImode);
      high = gen_reg_rtx (SImode);
      emit_insn ((code == PLUS ? gen_cr16_add_64
			       : gen_cr16_sub_64) (low, a0, b0, high, a1, b1));
    }
  else
    {
      low = cr16_binary (code, a0, b0);
      high = cr16_binary (code, a1, b1);
    }
  cr16_set_64 (dest, low, high);
}

/* Set DEST to X shifted by COUNT, as CODE says.  Bits leave the half called
   FROM and enter the one called INTO.  */

void
cr16_expand_shift_64 (int code, rtx dest, rtx x, rtx count)
{
  bool left = code == ASHIFT;
  int forward = left ? ASHIFT : LSHIFTRT, backward = left ? LSHIFTRT : ASHIFT;
  rtx from = read_half (x, !left), into = read_half (x, left);
  rtx new_from = gen_reg_rtx (SImode), new_into = gen_reg_rtx (SImode);

  auto shift_far = [&] (rtx beyond_32)
    {
      emit_move_insn (new_into, cr16_binary (code, from, beyond_32));
      emit_move_insn (new_from,
		      code == ASHIFTRT ? shift (code, from, 31) : const0_rtx);
    };
  auto shift_near = [&] (rtx bits, rtx crossing)
    {
      emit_move_insn (
	  new_into,
	  cr16_binary (IOR, cr16_binary (forward, into, bits), crossing));
      emit_move_insn (new_from, cr16_binary (code, from, bits));
    };

  if (!CONST_INT_P (count))
    {
      rtx_code_label *is_far = gen_label_rtx (), *done = gen_label_rtx ();
      count = copy_to_mode_reg (QImode, gen_lowpart (QImode, count));
      emit_cmp_and_jump_insns (count, GEN_INT (31), GT, NULL_RTX, QImode,
			       false, is_far, profile_probability::even ());
      /* Two shifts, since one by 32 is out of range.  */
      shift_near (count, cr16_binary (backward, shift (backward, from, 1),
				      cr16_binary (XOR, count, GEN_INT (31))));
      emit_jump (done);
      emit_label (is_far);
      shift_far (cr16_binary (PLUS, count, GEN_INT (-32)));
      emit_label (done);
    }
  else
    {
      int bits = INTVAL (count) & 63;
      if (bits >= 32)
	shift_far (GEN_INT (bits - 32));
      else
	shift_near (GEN_INT (bits),
		    bits ? shift (backward, from, 32 - bits) : const0_rtx);
    }
  cr16_set_64 (dest, left ? new_from : new_into, left ? new_into : new_from);
}

void
cr16_expand_bswapdi (rtx dest, rtx x)
{
  rtx low = cr16_unary (BSWAP, read_half (x, 1));
  cr16_set_64 (dest, low, cr16_unary (BSWAP, read_half (x, 0)));
}

/* Branch to LABEL if A CODE B.  The high halves decide, unless equal.  */

void
cr16_expand_branch_64 (int test, rtx a, rtx b, rtx label)
{
  rtx_code code = (rtx_code) test;
  rtx a0 = read_half (a, 0), a1 = read_half (a, 1);
  rtx b0 = read_half (b, 0), b1 = read_half (b, 1);
  auto branch = [] (rtx_code how, rtx x, rtx y, rtx target)
    {
      emit_cmp_and_jump_insns (x, y, how, NULL_RTX, SImode, false, target,
			       profile_probability::even ());
    };

  /* No low half is below 0 or above all ones.  */
  rtx_code low_code = unsigned_condition (code);
  if (b0 == (low_code == LTU || low_code == GEU ? const0_rtx : constm1_rtx)
      && code != EQ && code != NE)
    {
      branch (code, a1, b1, label);
      return;
    }

  rtx_code_label *no = gen_label_rtx ();
  if (code == EQ || code == NE)
    branch (NE, a1, b1, code == NE ? label : no);
  else
    {
      rtx_code strict = (code == LE    ? LT
			 : code == GE  ? GT
			 : code == LEU ? LTU
			 : code == GEU ? GTU
				       : code);
      branch (strict, a1, b1, label);
      branch (NE, a1, b1, no);
    }
  branch (low_code, a0, b0, label);
  emit_label (no);
}

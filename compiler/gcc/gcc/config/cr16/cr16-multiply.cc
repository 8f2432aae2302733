/* Multiplications of the CR16C that are built from its 16-bit ones.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "optabs-libfuncs.h"

/* The 32-bit product of words A and B, each unsigned or signed as stated.
   B may be a constant.  */

rtx
cr16_multiply_words (rtx a, bool a_unsigned, rtx b, bool b_unsigned)
{
  if (b == const0_rtx)
    return force_reg (SImode, b);
  if (b == const1_rtx)
    return force_reg (SImode, convert_to_mode (SImode, a, a_unsigned));
  if (CONST_INT_P (b) && INTVAL (b) > 0)
    b_unsigned = a_unsigned;

  rtx product = gen_reg_rtx (SImode);
  b = force_reg (HImode, b);
  if (!a_unsigned && !b_unsigned)
    {
      emit_insn (gen_mulhisi3 (product, a, b));
      return product;
    }
  emit_insn (gen_umulhisi3 (product, a, b));
  if (a_unsigned && b_unsigned)
    return product;

  /* A negative factor was taken as 65536 more than it is.  */
  if (b_unsigned)
    std::swap (a, b);
  rtx excess = cr16_binary (AND, cr16_binary (ASHIFTRT, b, GEN_INT (15)), a);
  rtx high = cr16_half (product, 1);
  emit_insn (gen_subhi3 (high, high, excess));
  return product;
}

static rtx
add_high (rtx pair, rtx word)
{
  rtx sum = gen_reg_rtx (SImode);
  emit_insn (gen_cr16_add_high (sum, force_reg (HImode, word), pair));
  return sum;
}

/* Expand mulsi3.  */

void
cr16_expand_mulsi3 (rtx dest, rtx a, rtx b)
{
  if (!optimize || (optimize_insn_for_size_p () && !CONST_INT_P (b)))
    {
      emit_move_insn (dest, emit_library_call_value (
				optab_libfunc (smul_optab, SImode), NULL_RTX,
				LCT_CONST, SImode, a, SImode, b, SImode));
      return;
    }

  rtx a0 = cr16_half (a, 0), a1 = cr16_half (a, 1);
  rtx b0 = cr16_half (b, 0), b1 = cr16_half (b, 1);
  rtx cross = expand_mult (HImode, a1, b0, NULL_RTX, true);
  if (rtx_equal_p (a, b))
    cross = cr16_binary (PLUS, cross, cross);
  else if (b1 != const0_rtx)
    cross = cr16_binary (PLUS, expand_mult (HImode, a0, b1, NULL_RTX, true),
			 cross);
  emit_move_insn (dest,
		  add_high (cr16_multiply_words (a0, true, b0, true), cross));
}

static rtx
add_word (rtx pair, rtx word, bool is_unsigned)
{
  if (!is_unsigned)
    return cr16_binary (PLUS, pair, convert_to_mode (SImode, word, false));
  rtx sum = gen_reg_rtx (SImode);
  emit_insn (gen_cr16_add_low (sum, word, pair));
  return sum;
}

/* Set HIGH, and LOW if it is not null, to the halves of the 64-bit product of
   A and B.  No sum overflows: a product of words leaves room for two more.  */

void
cr16_expand_wide_multiply (rtx low, rtx high, rtx a, rtx b, bool is_unsigned)
{
  rtx a0 = cr16_half (a, 0), a1 = cr16_half (a, 1);
  rtx b0 = cr16_half (b, 0), b1 = cr16_half (b, 1);

  rtx bottom = cr16_multiply_words (a0, true, b0, true);
  rtx left = add_word (cr16_multiply_words (a1, is_unsigned, b0, true),
		       cr16_half (bottom, 1), true);
  rtx right = add_word (cr16_multiply_words (a0, true, b1, is_unsigned),
			cr16_half (left, 0), true);
  rtx top = add_word (cr16_multiply_words (a1, is_unsigned, b1, is_unsigned),
		      cr16_half (left, 1), is_unsigned);
  top = add_word (top, cr16_half (right, 1), is_unsigned);

  if (low)
    emit_insn (
	gen_cr16_pack (low, cr16_half (right, 0), cr16_half (bottom, 0)));
  emit_move_insn (high, top);
}

/* Expand mulsidi3 or umulsidi3.  */

void
cr16_expand_mulsidi3 (rtx dest, rtx a, rtx b, bool is_unsigned)
{
  if (!cr16_inline_for_speed_p ())
    {
      rtx routine
	  = init_one_libfunc (is_unsigned ? "__umulsidi3" : "__mulsidi3");
      emit_move_insn (dest,
		      emit_library_call_value (routine, NULL_RTX, LCT_CONST,
					       DImode, a, SImode, b, SImode));
      return;
    }

  rtx low = gen_reg_rtx (SImode), high = gen_reg_rtx (SImode);
  cr16_expand_wide_multiply (low, high, a, b, is_unsigned);
  cr16_set_64 (dest, low, high);
}

/* Expand muldi3.  */

void
cr16_expand_muldi3 (rtx dest, rtx a, rtx b)
{
  rtx a0 = force_reg (SImode, cr16_half_64 (a, 0)), b0 = cr16_half_64 (b, 0);
  rtx cross = expand_mult (SImode, cr16_half_64 (a, 1), b0, NULL_RTX, true);
  cross = cr16_binary (
      PLUS, force_reg (SImode, cross),
      expand_mult (SImode, a0, cr16_half_64 (b, 1), NULL_RTX, true));

  rtx low = gen_reg_rtx (SImode), high = gen_reg_rtx (SImode);
  cr16_expand_wide_multiply (low, high, a0, b0, true);
  cr16_set_64 (dest, low, cr16_binary (PLUS, high, cross));
}

/* Expanders and splitters of the CR16C, for values of up to 32 bits.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "dojump.h"

/* The low word of 32-bit X, or its high word if HIGH.  */

rtx
cr16_half (rtx x, int high)
{
  if (REG_P (x) && (reload_completed || REGNO (x) < R12_REGNUM))
    return gen_rtx_REG_offset (x, HImode, REGNO (x) + high, high * 2);
  if (MEM_P (x))
    return adjust_address_nv (x, HImode, high * 2);

  machine_mode mode = GET_MODE (x) == VOIDmode ? SImode : GET_MODE (x);
  /* An instruction cannot name half of sp, or of a register that becomes it.  */
  if (can_create_pseudo_p () && !CONST_INT_P (x)
      && (CONSTANT_P (x) || (REG_P (x) && REGNO (x) <= LAST_VIRTUAL_REGISTER)))
    x = copy_to_mode_reg (mode, x);
  return simplify_gen_subreg (HImode, x, mode, high * 2);
}

/* Compute CODE of X into a new pseudo.  */

rtx
cr16_unary (int code, rtx x)
{
  return force_reg (
      GET_MODE (x),
      expand_simple_unop (GET_MODE (x), (rtx_code) code, x, NULL_RTX, false));
}

/* Compute X CODE Y.  X is not a constant, unless Y has its mode.  */

rtx
cr16_binary (int code, rtx x, rtx y)
{
  machine_mode mode = GET_MODE (x) == VOIDmode ? GET_MODE (y) : GET_MODE (x);
  if (y == const0_rtx && code != AND)
    return force_reg (mode, x);
  return force_reg (mode, expand_simple_binop (mode, (rtx_code) code, x, y,
					       NULL_RTX, true, OPTAB_DIRECT));
}

/* True if one instruction moves OPERANDS[1] to OPERANDS[0].  */

bool
cr16_valid_move_p (rtx *operands, machine_mode mode)
{
  if (register_operand (operands[0], mode)
      || register_operand (operands[1], mode))
    return true;
  return (GET_MODE_SIZE (mode) <= UNITS_PER_WORD && CONST_INT_P (operands[1])
	  && IN_RANGE (INTVAL (operands[1]), 0, 15));
}

/* Move words HIGH and LOW into PAIR.  All are hard registers.  */

void
cr16_split_pack (rtx pair, rtx high, rtx low)
{
  rtx dest[] = { cr16_half (pair, 0), cr16_half (pair, 1) };
  rtx source[] = { low, high };
  int first = rtx_equal_p (dest[0], high);

  if (first && rtx_equal_p (dest[1], low))
    for (int i = 0; i < 3; i++)
      emit_insn (gen_xorhi3 (dest[i % 2], dest[i % 2], dest[1 - i % 2]));
  else
    for (int half : { first, 1 - first })
      emit_move_insn (dest[half], source[half]);
}

/* Branch to LABEL if "bit BIT of REG CODE 0".  */

void
cr16_split_bit_branch (int code, rtx reg, int bit, rtx label)
{
  if (GET_MODE (reg) == SImode)
    reg = cr16_half (reg, bit / BITS_PER_WORD);

  rtx position = GEN_INT (bit % BITS_PER_WORD);
  rtx test = gen_rtx_fmt_ee (
      (rtx_code) code, VOIDmode,
      gen_rtx_ZERO_EXTRACT (HImode, reg, const1_rtx, position), const0_rtx);
  emit_jump_insn (gen_rtx_SET (
      pc_rtx,
      gen_rtx_IF_THEN_ELSE (VOIDmode, test,
			    gen_rtx_LABEL_REF (VOIDmode, label), pc_rtx)));
}

/* Set DEST to X shifted right by COUNT, which is at least 16.  The extension
   goes away if only a word is wanted; otherwise combine makes one shift.  */

void
cr16_expand_high_shift (int code, rtx dest, rtx x, int count)
{
  convert_move (dest,
		cr16_binary (code, cr16_half (x, 1), GEN_INT (count - 16)),
		code == LSHIFTRT);
}

static rtx
pack (rtx high, rtx low)
{
  rtx pair = gen_reg_rtx (SImode);
  emit_insn (gen_cr16_pack (pair, high, low));
  return pair;
}

/* The 16 bits from bit FIRST up of the pair made of HIGH and LOW.  */

static rtx
funnel (rtx high, rtx low, int first)
{
  return cr16_half (cr16_binary (LSHIFTRT, pack (high, low), GEN_INT (first)),
		    0);
}

/* Set DEST to X rotated left by COUNT.  */

void
cr16_expand_rotate (rtx dest, rtx x, int count)
{
  count &= GET_MODE_BITSIZE (GET_MODE (dest)) - 1;

  if (count == 0)
    emit_move_insn (dest, x);
  else if (GET_MODE (dest) == HImode)
    emit_move_insn (dest, funnel (x, x, 16 - count));
  else if (count == 16)
    emit_move_insn (dest, pack (cr16_half (x, 0), cr16_half (x, 1)));
  /* The bits that come round fit one word.  */
  else if (count < 16)
    {
      rtx round
	  = cr16_binary (LSHIFTRT, cr16_half (x, 1), GEN_INT (16 - count));
      emit_insn (gen_cr16_ior_low (dest, round,
				   cr16_binary (ASHIFT, x, GEN_INT (count))));
    }
  else
    {
      rtx round = cr16_binary (ASHIFT, cr16_half (x, 0), GEN_INT (count - 16));
      emit_insn (gen_cr16_ior_high (
	  dest, round, cr16_binary (LSHIFTRT, x, GEN_INT (32 - count))));
    }
}

void
cr16_expand_bswapsi (rtx dest, rtx x)
{
  rtx swapped[2];
  for (int half = 0; half < 2; half++)
    swapped[half] = cr16_binary (ROTATE, cr16_half (x, half), GEN_INT (8));
  emit_move_insn (dest, pack (swapped[0], swapped[1]));
}

/* True if MEM is among the arguments of the call being expanded.  */

bool
cr16_outgoing_argument_p (rtx mem)
{
  rtx address = XEXP (mem, 0);

  /* A far offset has just been added in a register.  */
  rtx_insn *last = get_last_insn_anywhere ();
  if (REG_P (address) && last && INSN_P (last) && reg_set_p (address, last))
    address = PATTERN (last);
  return reg_mentioned_p (virtual_outgoing_args_rtx, address);
}

/* Copy BYTES from block SOURCE to block DEST.  */

void
cr16_expand_copy_loop (rtx dest, rtx source, unsigned HOST_WIDE_INT bytes)
{
  rtx to = copy_addr_to_reg (XEXP (dest, 0));
  rtx from = copy_addr_to_reg (XEXP (source, 0));
  auto copy = [=] (machine_mode mode, int offset)
    {
      emit_move_insn (
	  change_address (dest, mode, plus_constant (Pmode, to, offset)),
	  change_address (source, mode, plus_constant (Pmode, from, offset)));
    };

  unsigned step = optimize_insn_for_speed_p () ? 8 : 4;
  if (bytes >= step)
    {
      rtx end = cr16_binary (PLUS, from,
			     gen_int_mode (ROUND_DOWN (bytes, step), Pmode));
      rtx_code_label *again = emit_label (gen_label_rtx ());
      for (unsigned offset = 0; offset < step; offset += 4)
	copy (SImode, offset);
      emit_insn (gen_addsi3 (to, to, GEN_INT (step)));
      emit_insn (gen_addsi3 (from, from, GEN_INT (step)));
      emit_cmp_and_jump_insns (from, end, NE, NULL_RTX, Pmode, true, again,
			       profile_probability::likely ());
    }

  int offset = 0;
  for (machine_mode mode : { E_SImode, E_HImode, E_QImode })
    if (bytes % step & GET_MODE_SIZE (mode))
      {
	copy (mode, offset);
	offset += GET_MODE_SIZE (mode);
      }
}

/* Expand casesi.  */

void
cr16_expand_casesi (rtx *operands)
{
  rtx index = operands[0];

  /* GCC has just widened the index for us; every case fits the narrow one.  */
  rtx_insn *last = get_last_insn_anywhere ();
  rtx set = last && NONJUMP_INSN_P (last) ? single_set (last) : NULL_RTX;
  if (set && SET_DEST (set) == index
      && (GET_CODE (SET_SRC (set)) == SIGN_EXTEND
	  || GET_CODE (SET_SRC (set)) == ZERO_EXTEND))
    {
      rtx narrow = XEXP (SET_SRC (set), 0);
      HOST_WIDE_INT mask = GET_MODE_MASK (GET_MODE (narrow));
      HOST_WIDE_INT least
	  = GET_CODE (SET_SRC (set)) == SIGN_EXTEND ? ~(mask / 2) : 0;
      if (INTVAL (operands[1]) >= least
	  && INTVAL (operands[1]) + INTVAL (operands[2]) <= least + mask)
	index = narrow;
    }

  machine_mode mode = GET_MODE (index);
  index
      = cr16_binary (PLUS, index, gen_int_mode (-INTVAL (operands[1]), mode));
  emit_cmp_and_jump_insns (index, gen_int_mode (INTVAL (operands[2]), mode),
			   GTU, NULL_RTX, mode, true, operands[4]);
  emit_jump_insn (
      gen_cr16_dispatch (convert_to_mode (SImode, index, true), operands[3]));
}

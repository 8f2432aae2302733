/* Simplify insns by the bits that hard registers are known to hold.
   SPDX-License-Identifier: GPL-3.0-or-later

   After allocation, the halves of a pair are separate registers, and what is
   known of one need not be computed again.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cfganal.h"

namespace
{

/* The bits of a value that are known to be 0, and those known to be 1.  */

struct bits
{
  uint32_t zero, one;

  static bits
  exactly (uint32_t value)
  {
    return { ~value, value };
  }
  bool
  constant_p (uint32_t mask) const
  {
    return ((zero | one) & mask) == mask;
  }
};

struct state
{
  bits of (rtx, machine_mode) const;
  void record (rtx, bits);
  void step (rtx_insn *);
  void assume (edge);
  bool meet (const state &);
  rtx holder (rtx, machine_mode) const;

  bool reached;
  uint16_t zero[SP_REGNUM], one[SP_REGNUM];
};

bits
extended (bits value, machine_mode from, bool is_signed)
{
  uint32_t mask = GET_MODE_MASK (from), sign = (mask >> 1) + 1;
  bool zeros = !is_signed || (value.zero & sign),
       ones = is_signed && (value.one & sign);
  return { (value.zero & mask) | (zeros ? ~mask : 0),
	   (value.one & mask) | (ones ? ~mask : 0) };
}

/* What is known of X.  Bits beyond MODE mean nothing.  */

bits
state::of (rtx x, machine_mode mode) const
{
  rtx_code code = GET_CODE (x);

  if (code == CONST_INT)
    return bits::exactly (INTVAL (x));
  if (cr16_tracked_p (x))
    {
      bits value = { 0, 0 };
      for (unsigned i = 0; i < REG_NREGS (x); i++)
	{
	  value.zero |= (uint32_t) zero[REGNO (x) + i] << 16 * i;
	  value.one |= (uint32_t) one[REGNO (x) + i] << 16 * i;
	}
      return value;
    }
  if (!SCALAR_INT_MODE_P (mode))
    return { 0, 0 };
  if (COMPARISON_P (x) || (code == ZERO_EXTRACT && XEXP (x, 1) == const1_rtx))
    return { ~1u, 0 };
  if (code == ZERO_EXTEND || code == SIGN_EXTEND)
    return extended (of (XEXP (x, 0), GET_MODE (XEXP (x, 0))),
		     GET_MODE (XEXP (x, 0)), code == SIGN_EXTEND);
  if (!BINARY_P (x))
    return { 0, 0 };

  bits a = of (XEXP (x, 0), mode), b = of (XEXP (x, 1), mode);
  int count = (CONST_INT_P (XEXP (x, 1))
		       && UINTVAL (XEXP (x, 1)) < GET_MODE_BITSIZE (mode)
		   ? INTVAL (XEXP (x, 1))
		   : -1);
  switch (code)
    {
    case AND:
      return { a.zero | b.zero, a.one & b.one };
    case IOR:
      return { a.zero & b.zero, a.one | b.one };
    case XOR:
      return { (a.zero & b.zero) | (a.one & b.one),
	       (a.zero & b.one) | (a.one & b.zero) };
    case PLUS:
      {
	uint64_t mask = GET_MODE_MASK (mode);
	int length = floor_log2 ((~a.zero & mask) + (~b.zero & mask)) + 1;
	return { (uint32_t) (HOST_WIDE_INT_M1U << length), 0 };
      }
    case ASHIFT:
      if (count >= 0)
	return { ~(~a.zero << count), a.one << count };
      break;
    case LSHIFTRT:
    case ASHIFTRT:
      if (count >= 0)
	{
	  a = extended (a, mode, code == ASHIFTRT);
	  if (code == LSHIFTRT)
	    return { ~(~a.zero >> count), a.one >> count };
	  return { (uint32_t) ((int32_t) a.zero >> count),
		   (uint32_t) ((int32_t) a.one >> count) };
	}
      break;
    default:
      break;
    }
  return { 0, 0 };
}

/* Later passes take a byte to be all that its register holds, so nothing is
   remembered of the other byte.  */

void
state::record (rtx reg, bits value)
{
  uint32_t mask = GET_MODE (reg) == QImode ? 0xff : ~0u;
  for (unsigned regno = REGNO (reg); regno < END_REGNO (reg); regno++)
    {
      zero[regno] = value.zero & mask;
      one[regno] = value.one & mask;
      value = { value.zero >> 16, value.one >> 16 };
    }
}

void
state::step (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  bool simple = GET_CODE (set) == SET && cr16_tracked_p (SET_DEST (set));
  bits value
      = simple ? of (SET_SRC (set), GET_MODE (SET_DEST (set))) : bits ();

  df_ref def;
  FOR_EACH_INSN_DEF (def, insn)
    if (DF_REF_REGNO (def) < SP_REGNUM)
      zero[DF_REF_REGNO (def)] = one[DF_REF_REGNO (def)] = 0;
  if (simple)
    record (SET_DEST (set), value);
}

/* Add what control's taking edge E shows.  */

void
state::assume (edge e)
{
  rtx_insn *jump = BB_END (e->src);
  if (e->flags & EDGE_COMPLEX)
    *this = { true, {}, {} };
  else if (any_condjump_p (jump) && EDGE_COUNT (e->src->succs) == 2
	   && onlyjump_p (jump))
    {
      rtx choice = SET_SRC (pc_set (jump)), test = XEXP (choice, 0);
      if (XEXP (choice, 2) == pc_rtx
	  && GET_CODE (test) == (e->flags & EDGE_FALLTHRU ? NE : EQ)
	  && cr16_tracked_p (XEXP (test, 0)) && CONST_INT_P (XEXP (test, 1)))
	record (XEXP (test, 0), bits::exactly (INTVAL (XEXP (test, 1))));
    }
}

/* Keep only what OTHER knows too.  Return true if that changes anything.  */

bool
state::meet (const state &other)
{
  bool changed = !reached;
  if (!reached)
    *this = other;
  for (int regno = 0; regno < SP_REGNUM; regno++)
    {
      changed |= (zero[regno] & ~other.zero[regno])
		 || (one[regno] & ~other.one[regno]);
      zero[regno] &= other.zero[regno];
      one[regno] &= other.one[regno];
    }
  return changed;
}

/* A register of MODE that holds CONSTANT, or null.  */

rtx
state::holder (rtx constant, machine_mode mode) const
{
  uint32_t mask = GET_MODE_MASK (mode), wanted = INTVAL (constant) & mask;
  for (int regno = 0; regno < SP_REGNUM; regno++)
    if ((zero[regno] | one[regno]) & 0x80
	&& (uint8_t) one[regno] == (uint8_t) wanted
	&& targetm.hard_regno_mode_ok (regno, mode))
      {
	rtx reg = gen_rtx_REG (mode, regno);
	bits value = of (reg, mode);
	if (value.constant_p (mask) && (value.one & mask) == wanted)
	  return reg;
      }
  return NULL_RTX;
}

rtx
low_part (rtx x, machine_mode mode)
{
  return REG_P (x) ? gen_rtx_REG (mode, REGNO (x))
		   : gen_int_mode (INTVAL (x), mode);
}

/* Compare narrower values, whose extensions may then prove needless.  */

void
simplify_test (const state &known, rtx_insn *insn, rtx *where)
{
  rtx test = *where, a = XEXP (test, 0), b = XEXP (test, 1);
  machine_mode mode = GET_MODE (a);
  if (!REG_P (a) || !(REG_P (b) || CONST_INT_P (b)))
    return;

  uint32_t maybe_set = (~(known.of (a, mode).zero & known.of (b, mode).zero)
			& GET_MODE_MASK (mode));
  machine_mode narrow = maybe_set <= 0xff     ? QImode
			: maybe_set <= 0xffff ? HImode
					      : mode;
  if (narrow != mode)
    cr16_replace_if_no_dearer (
	insn, where,
	gen_rtx_fmt_ee (unsigned_condition (GET_CODE (test)), GET_MODE (test),
			low_part (a, narrow), low_part (b, narrow)));
}

/* A simpler SET that has the same effect, or null.  */

rtx
simplified_set (const state &known, rtx set)
{
  rtx dest = SET_DEST (set), source = SET_SRC (set);
  machine_mode mode = GET_MODE (dest);
  rtx_code code = GET_CODE (source);
  uint32_t mask = GET_MODE_MASK (mode);
  bits old = known.of (dest, mode), result = known.of (source, mode);

  /* The bits that the insn leaves as they are.  */
  uint32_t kept = (old.zero & result.zero) | (old.one & result.one);
  if ((code == AND || code == IOR || code == XOR)
      && rtx_equal_p (XEXP (source, 0), dest))
    {
      bits other = known.of (XEXP (source, 1), mode);
      kept |= code == AND ? other.one : other.zero;
    }
  if ((code == ZERO_EXTEND || code == SIGN_EXTEND) && REG_P (XEXP (source, 0)))
    {
      rtx inner = XEXP (source, 0);
      if (REGNO (inner) == REGNO (dest))
	kept |= GET_MODE_MASK (GET_MODE (inner));
      else if (mode == HImode && result.constant_p (0xff00))
	{
	  rtx whole = low_part (inner, mode);
	  bits value = known.of (whole, mode);
	  if (value.constant_p (0xff00)
	      && !((value.one ^ result.one) & 0xff00))
	    return gen_rtx_SET (dest, whole);
	}
    }
  if ((kept & mask) == mask)
    return gen_rtx_SET (dest, dest);
  if (result.constant_p (mask) && !CONSTANT_P (source) && !REG_P (source))
    return gen_rtx_SET (dest, gen_int_mode (result.one, mode));

  if (mode == SImode && (code == AND || code == IOR || code == XOR))
    for (int half = 0; half < 2; half++)
      if ((kept >> 16 * !half & 0xffff) == 0xffff)
	return cr16_half_of_set (set, half);
  return NULL_RTX;
}

/* Read a constant from a register that holds it, where that is shorter.  */

void
reuse_constant (const state &known, rtx_insn *insn, rtx *where,
		machine_mode mode)
{
  if (CONST_INT_P (*where) && SCALAR_INT_MODE_P (mode))
    if (rtx reg = known.holder (*where, mode))
      cr16_replace_if_cheaper (insn, where, reg);
}

void
simplify_insn (const state &known, rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  if (GET_CODE (set) != SET || CALL_P (insn))
    return;

  rtx *source = &SET_SRC (set);
  if (GET_CODE (*source) == IF_THEN_ELSE)
    source = &XEXP (*source, 0);
  if (COMPARISON_P (*source))
    simplify_test (known, insn, source);
  else if (cr16_tracked_p (SET_DEST (set))
	   && SCALAR_INT_MODE_P (GET_MODE (SET_DEST (set)))
	   && !side_effects_p (*source))
    if (rtx simpler = simplified_set (known, set))
      {
	cr16_replace_if_no_dearer (insn, &PATTERN (insn), simpler);
	return;
      }

  if (BINARY_P (*source))
    reuse_constant (known, insn, &XEXP (*source, 1),
		    GET_MODE (XEXP (*source, 0)));
  else
    reuse_constant (known, insn, source, GET_MODE (SET_DEST (set)));
}

} // namespace

void
cr16_use_known_bits (void)
{
  auto_vec<state> at_entry;
  at_entry.safe_grow_cleared (last_basic_block_for_fn (cfun));
  auto_vec<int> order (n_basic_blocks_for_fn (cfun));
  order.quick_grow (n_basic_blocks_for_fn (cfun));
  order.truncate (
      pre_and_rev_post_order_compute (NULL, order.address (), false));
  at_entry[single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun))->index].reached = true;

  rtx_insn *insn;
  for (bool changed = true; changed;)
    {
      changed = false;
      for (int index : order)
	{
	  basic_block bb = BASIC_BLOCK_FOR_FN (cfun, index);
	  state known = at_entry[index];
	  FOR_BB_INSNS (bb, insn)
	    if (NONDEBUG_INSN_P (insn))
	      known.step (insn);
	  for (edge e : bb->succs)
	    {
	      state along = known;
	      along.assume (e);
	      changed |= at_entry[e->dest->index].meet (along);
	    }
	}
    }

  /* Each insn's effect stays the same, and with it all that is known.  */
  for (int index : order)
    {
      state known = at_entry[index];
      FOR_BB_INSNS (BASIC_BLOCK_FOR_FN (cfun, index), insn)
	if (NONDEBUG_INSN_P (insn))
	  {
	    state before = known;
	    known.step (insn);
	    simplify_insn (before, insn);
	  }
    }
}

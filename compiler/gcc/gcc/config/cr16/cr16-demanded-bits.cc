/* Drop or narrow work on bits of hard registers that nothing reads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cfganal.h"

namespace
{

struct demand
{
  uint32_t on (rtx) const;
  void add (rtx, uint32_t);
  void add_operands (rtx, uint32_t);
  void add_use (df_ref);
  void step_back (rtx_insn *);
  bool join (const demand &);

  uint16_t bits[SP_REGNUM];
};

uint32_t
all_bits (rtx x)
{
  return GET_MODE (x) == QImode ? 0xff : GET_MODE (x) == HImode ? 0xffff : ~0u;
}

/* The set of INSN, if all that it does is give a register a value.  */

rtx
plain_set (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  return (NONJUMP_INSN_P (insn) && GET_CODE (set) == SET
		  && cr16_tracked_p (SET_DEST (set)) && !side_effects_p (set)
		  && recog_memoized (insn) >= 0
	      ? set
	      : NULL_RTX);
}

uint32_t
demand::on (rtx reg) const
{
  uint32_t high = REG_NREGS (reg) == 2 ? bits[REGNO (reg) + 1] : 0;
  return (high << 16 | bits[REGNO (reg)]) & all_bits (reg);
}

/* Note that the bits of X in MASK are needed.  */

void
demand::add (rtx x, uint32_t mask)
{
  mask &= all_bits (x);
  if (!mask)
    return;
  if (!REG_P (x))
    add_operands (x, mask);
  else
    for (unsigned i = 0; i < REG_NREGS (x) && REGNO (x) + i < SP_REGNUM; i++)
      bits[REGNO (x) + i] |= i < 2 ? mask >> 16 * i : 0xffff;
}

void
demand::add_operands (rtx x, uint32_t mask)
{
  rtx_code code = GET_CODE (x);
  uint32_t up_to_highest = mask;
  for (int distance = 1; distance < 32; distance *= 2)
    up_to_highest |= up_to_highest >> distance;
  rtx second = BINARY_P (x) ? XEXP (x, 1) : NULL_RTX;
  bool constant = second && CONST_INT_P (second);
  bool shifts = constant && UINTVAL (second) < GET_MODE_BITSIZE (GET_MODE (x));
  uint32_t each = ~0u;

  switch (code)
    {
    case AND:
      each = constant ? mask & INTVAL (second) : mask;
      break;
    case IOR:
    case XOR:
    case ZERO_EXTEND:
      each = mask;
      break;
    case SIGN_EXTEND:
      each = all_bits (XEXP (x, 0));
      each = mask | (mask & ~each ? (each >> 1) + 1 : 0);
      break;
    case PLUS:
    case MINUS:
    case MULT:
      each = up_to_highest;
      break;
    case ASHIFT:
      if (shifts)
	each = mask >> INTVAL (second);
      break;
    case LSHIFTRT:
    case ASHIFTRT:
      if (shifts)
	{
	  uint64_t moved = (uint64_t) mask << INTVAL (second);
	  bool sign = code == ASHIFTRT && moved > all_bits (x);
	  each = moved | (sign ? (all_bits (x) >> 1) + 1 : 0);
	}
      break;
    default:
      break;
    }

  const char *format = GET_RTX_FORMAT (code);
  for (int i = 0; format[i]; i++)
    if (format[i] == 'e')
      add (XEXP (x, i), each);
    else if (format[i] == 'E')
      for (int j = 0; j < XVECLEN (x, i); j++)
	add (XVECEXP (x, i, j), ~0u);
}

void
demand::add_use (df_ref use)
{
  if (DF_REF_REGNO (use) < SP_REGNUM)
    bits[DF_REF_REGNO (use)]
	|= DF_REF_LOC (use) && GET_MODE (*DF_REF_LOC (use)) == QImode ? 0xff
								      : 0xffff;
}

/* Go from the demand after INSN to that before it.  */

void
demand::step_back (rtx_insn *insn)
{
  rtx set = plain_set (insn);
  uint32_t needed = set ? on (SET_DEST (set)) : 0;

  df_ref ref;
  FOR_EACH_INSN_DEF (ref, insn)
    if (DF_REF_REGNO (ref) < SP_REGNUM
	&& !DF_REF_FLAGS_IS_SET (ref, DF_REF_PARTIAL | DF_REF_CONDITIONAL))
      bits[DF_REF_REGNO (ref)] = 0;

  if (set)
    add (SET_SRC (set), needed);
  else
    FOR_EACH_INSN_USE (ref, insn)
      add_use (ref);
}

bool
demand::join (const demand &other)
{
  bool changed = false;
  for (int regno = 0; regno < SP_REGNUM; regno++)
    {
      changed |= other.bits[regno] & ~bits[regno];
      bits[regno] |= other.bits[regno];
    }
  return changed;
}

/* Offer INSN, which sets only the bits in NEEDED to any purpose, the constants
   that agree with its own on those bits.  */

void
shorten_constant (rtx_insn *insn, rtx set, uint32_t needed)
{
  rtx *where = &SET_SRC (set);
  rtx_code code = GET_CODE (*where);
  machine_mode mode = GET_MODE (SET_DEST (set));

  if (code == AND || code == IOR || code == XOR)
    where = &XEXP (*where, 1);
  if (!CONST_INT_P (*where))
    return;

  uint32_t value = INTVAL (*where);
  if (code != CONST_INT && !((code == AND ? ~value : value) & needed))
    cr16_replace_if_no_dearer (insn, &SET_SRC (set), XEXP (SET_SRC (set), 0));
  else
    for (uint32_t other : { value & needed, value | ~needed })
      cr16_replace_if_cheaper (insn, where, gen_int_mode (other, mode));
}

/* Make INSN compute no more than the bits in NEEDED.  */

void
narrow (rtx_insn *insn, uint32_t needed)
{
  rtx set = PATTERN (insn), dest = SET_DEST (set), source = SET_SRC (set);
  rtx simpler = NULL_RTX;

  if (needed == 0)
    simpler = gen_rtx_SET (dest, dest);
  else if (GET_MODE (dest) == SImode
	   && (needed <= 0xffff || !(needed & 0xffff)))
    simpler = cr16_half_of_set (set, needed > 0xffff);
  else if (GET_MODE (dest) == HImode && needed <= 0xff
	   && (GET_CODE (source) == ZERO_EXTEND
	       || GET_CODE (source) == SIGN_EXTEND))
    simpler
	= gen_rtx_SET (gen_rtx_REG (QImode, REGNO (dest)), XEXP (source, 0));

  if (simpler && cr16_replace_if_no_dearer (insn, &PATTERN (insn), simpler))
    {
      set = simpler;
      if (REGNO (SET_DEST (set)) != REGNO (dest))
	needed >>= 16;
    }
  shorten_constant (insn, set, needed);
}

/* REG no longer holds the whole of what debug insns after INSN expect.  */

void
forget_debug_uses (rtx reg, rtx_insn *insn)
{
  for (rtx_insn *end = BB_END (BLOCK_FOR_INSN (insn)); insn != end;)
    {
      insn = NEXT_INSN (insn);
      if (DEBUG_BIND_INSN_P (insn)
	  && reg_overlap_mentioned_p (reg, INSN_VAR_LOCATION_LOC (insn)))
	cr16_reset_debug_insn (insn);
      else if (NONDEBUG_INSN_P (insn) && reg_set_p (reg, insn))
	break;
    }
}

} // namespace

void
cr16_use_demanded_bits (void)
{
  auto_vec<demand> at_exit;
  at_exit.safe_grow_cleared (last_basic_block_for_fn (cfun));
  auto_vec<int> order (n_basic_blocks_for_fn (cfun));
  order.quick_grow (n_basic_blocks_for_fn (cfun));
  order.truncate (post_order_compute (order.address (), false, false));

  demand at_return = {};
  df_ref use;
  FOR_EACH_ARTIFICIAL_USE (use, EXIT_BLOCK)
  if (DF_REF_REGNO (use) < SP_REGNUM)
    at_return.bits[DF_REF_REGNO (use)] = 0xffff;
  for (edge e : EXIT_BLOCK_PTR_FOR_FN (cfun)->preds)
    at_exit[e->src->index] = at_return;

  rtx_insn *insn;
  for (bool changed = true; changed;)
    {
      changed = false;
      for (int index : order)
	{
	  basic_block bb = BASIC_BLOCK_FOR_FN (cfun, index);
	  demand needed = at_exit[index];
	  FOR_BB_INSNS_REVERSE (bb, insn)
	    if (NONDEBUG_INSN_P (insn))
	      needed.step_back (insn);
	  for (edge e : bb->preds)
	    changed |= at_exit[e->src->index].join (needed);
	}
    }

  for (int index : order)
    {
      demand needed = at_exit[index];
      FOR_BB_INSNS_REVERSE (BASIC_BLOCK_FOR_FN (cfun, index), insn)
	if (NONDEBUG_INSN_P (insn))
	  {
	    rtx set = plain_set (insn);
	    rtx dest = set ? SET_DEST (set) : NULL_RTX;
	    uint32_t wanted = set ? needed.on (dest) : 0;
	    /* The insn as it was says what earlier ones were told to supply.  */
	    needed.step_back (insn);
	    if (set && wanted != all_bits (dest))
	      {
		if (MAY_HAVE_DEBUG_BIND_INSNS)
		  forget_debug_uses (dest, insn);
		narrow (insn, wanted);
	      }
	  }
    }
}

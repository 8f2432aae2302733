/* Clean up after register allocation, before the prologue is made.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cr16-pass.h"

/* True if X is a register whose bits the steps may reason about.  */

bool
cr16_tracked_p (rtx x)
{
  return (
      REG_P (x) && END_REGNO (x) <= SP_REGNUM && REG_NREGS (x) <= 2
      && !fixed_regs[REGNO (x)]
      && !(frame_pointer_needed && REGNO (x) == HARD_FRAME_POINTER_REGNUM));
}

/* Replace *WHERE in INSN by X if the insn stays valid, and its cost falls by
   at least GAIN.  */

static bool
replace_if_gaining (rtx_insn *insn, rtx *where, rtx x, int gain)
{
  bool speed = optimize_bb_for_speed_p (BLOCK_FOR_INSN (insn));
  int limit = insn_cost (insn, speed) - gain;

  validate_change (insn, where, x, true);
  if (verify_changes (0)
      && (noop_move_p (insn) || insn_cost (insn, speed) <= limit))
    {
      confirm_change_group ();
      return true;
    }
  cancel_changes (0);
  return false;
}

bool
cr16_replace_if_cheaper (rtx_insn *insn, rtx *where, rtx x)
{
  return replace_if_gaining (insn, where, x, 1);
}

bool
cr16_replace_if_no_dearer (rtx_insn *insn, rtx *where, rtx x)
{
  return replace_if_gaining (insn, where, x, 0);
}

void
cr16_reset_debug_insn (rtx_insn *insn)
{
  INSN_VAR_LOCATION_LOC (insn) = gen_rtx_UNKNOWN_VAR_LOC ();
  df_insn_rescan_debug_internal (insn);
}

/* The low word of 32-bit X, or its high word if HIGH, as a 16-bit operation.
   Null if there is none.  */

static rtx
half_of_value (rtx x, int high)
{
  rtx_code code = GET_CODE (x);
  switch (code)
    {
    case REG:
    case MEM:
    case CONST_INT:
      return cr16_half (x, high);

    case ZERO_EXTEND:
    case SIGN_EXTEND:
      return high ? NULL_RTX : XEXP (x, 0);

    case ASHIFT:
      if (high || !CONST_INT_P (XEXP (x, 1)) || UINTVAL (XEXP (x, 1)) > 15)
	return NULL_RTX;
      return gen_rtx_ASHIFT (HImode, cr16_half (XEXP (x, 0), 0), XEXP (x, 1));

    case PLUS:
    case MINUS:
    case MULT:
      if (high)
	return NULL_RTX;
      /* Fall through.  */
    case AND:
    case IOR:
    case XOR:
      {
	rtx a = half_of_value (XEXP (x, 0), high),
	    b = half_of_value (XEXP (x, 1), high);
	return a && b ? gen_rtx_fmt_ee (code, HImode, a, b) : NULL_RTX;
      }

    default:
      return NULL_RTX;
    }
}

/* A set that does one half of the work of 32-bit SET, or null.  */

rtx
cr16_half_of_set (rtx set, int high)
{
  rtx source = half_of_value (SET_SRC (set), high);
  if (!source || (!CONST_INT_P (source) && GET_MODE (source) != HImode))
    return NULL_RTX;
  return gen_rtx_SET (cr16_half (SET_DEST (set), high), source);
}

/* Delete the moves that a step has emptied, and the notes that it may have
   made false, and bring data flow up to date.  */

static void
settle ()
{
  for (rtx_insn *insn = get_insns (), *next; insn; insn = next)
    {
      next = NEXT_INSN (insn);
      if (!NONDEBUG_INSN_P (insn))
	continue;

      rtx set = PATTERN (insn);
      if (GET_CODE (set) == SET && REG_P (SET_DEST (set))
	  && rtx_equal_p (SET_DEST (set), SET_SRC (set)))
	delete_insn (insn);
      else
	for (reg_note kind : { REG_EQUAL, REG_EQUIV, REG_DEAD, REG_UNUSED })
	  while (rtx note = find_reg_note (insn, kind, NULL_RTX))
	    remove_note (insn, note);
    }
  df_analyze ();
}

static unsigned
refine ()
{
  settle ();
  for (auto step :
       { cr16_use_known_bits, cr16_use_demanded_bits, cr16_recolor })
    {
      step ();
      settle ();
    }
  cr16_update_saves ();
  return 0;
}

static bool
refining_wanted_p ()
{
  return (optimize && !optimize_debug && !cfun->calls_setjmp
	  && !cfun->has_nonlocal_label
	  && !cr16_naked_p (current_function_decl));
}

rtl_opt_pass *
make_pass_cr16_refine (gcc::context *context)
{
  return new cr16_pass<rtl_opt_pass> (context, "cr16-refine",
				      refining_wanted_p, refine);
}

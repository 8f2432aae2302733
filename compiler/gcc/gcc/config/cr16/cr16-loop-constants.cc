/* Offer registers to the long constants of loops.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each word of an immediate or an absolute address takes a cycle to fetch.
   This pass loads such a constant before the loop.  The register allocator
   knows the pseudo to be constant, and puts the constant back in the insns
   when it has better uses for the register.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cfgloop.h"
#include "cr16-pass.h"

namespace
{

class hoister
{
public:
  explicit hoister (loop *loop) : m_loop (loop) {}
  void visit (rtx_insn *);

private:
  void offer (rtx_insn *, rtx *, machine_mode, rtx, rtx);

  struct held
  {
    rtx constant, reg;
  };
  loop *m_loop;
  auto_vec<held> m_held;
};

/* No loop has registers for more than this.  */
const unsigned max_constants = 8;

/* Replace *WHERE in INSN by a register that holds CONSTANT, plus OFFSET, if
   that is faster.  */

void
hoister::offer (rtx_insn *insn, rtx *where, machine_mode mode, rtx constant,
		rtx offset)
{
  rtx reg = NULL_RTX;
  for (const held &known : m_held)
    if (GET_MODE (known.reg) == mode && rtx_equal_p (known.constant, constant))
      reg = known.reg;
  bool is_new = !reg;
  if (is_new && m_held.length () == max_constants)
    return;
  if (is_new)
    reg = gen_reg_rtx (mode);

  int old_cost = insn_cost (insn, true);
  int gain = REG_P (*where) ? 0 : COSTS_N_INSNS (1) / 2;
  validate_change (insn, where, plus_constant (mode, reg, INTVAL (offset)),
		   true);
  if (!verify_changes (0) || insn_cost (insn, true) > old_cost - gain)
    {
      cancel_changes (0);
      return;
    }
  confirm_change_group ();

  if (is_new)
    {
      m_held.safe_push ({ constant, reg });
      basic_block before = loop_preheader_edge (m_loop)->src;
      rtx_insn *load = gen_move_insn (reg, copy_rtx (constant));
      if (JUMP_P (BB_END (before)))
	emit_insn_before (load, BB_END (before));
      else
	emit_insn_after (load, BB_END (before));
    }
}

/* What pseudo X is set to, if one insn alone sets it.  Otherwise null.  */

rtx
only_value (rtx x)
{
  if (!REG_P (x) || HARD_REGISTER_P (x) || DF_REG_DEF_COUNT (REGNO (x)) != 1)
    return NULL_RTX;
  df_ref def = DF_REG_DEF_CHAIN (REGNO (x));
  rtx set
      = DF_REF_IS_ARTIFICIAL (def) ? NULL_RTX : single_set (DF_REF_INSN (def));
  return set && SET_DEST (set) == x ? SET_SRC (set) : NULL_RTX;
}

/* X if it is a constant, or the constant that pseudo X of MODE always holds.
   A pseudo of the loop's own has a better chance of a register.  */

rtx
constant_in (rtx x, machine_mode mode)
{
  if (!CONSTANT_P (x))
    x = GET_MODE (x) == mode ? only_value (x) : NULL_RTX;
  return x && CONSTANT_P (x) ? x : NULL_RTX;
}

/* True if X is a place in the frame.  A constant added to it will merge with
   the frame's own offset, once that is known.  */

bool
frame_address_p (rtx x)
{
  rtx value = only_value (x);
  return (x == frame_pointer_rtx
	  || (value && !MEM_P (value)
	      && reg_mentioned_p (frame_pointer_rtx, value)));
}

void
hoister::visit (rtx_insn *insn)
{
  rtx set = CALL_P (insn) ? NULL_RTX : single_set (insn);
  if (!set || recog_memoized (insn) < 0)
    return;

  rtx *source = &SET_SRC (set);
  for (rtx side : { SET_DEST (set), *source })
    if (MEM_P (side) && CONSTANT_P (XEXP (side, 0)) && !BINARY_P (*source))
      {
	rtx symbol, offset;
	split_const (XEXP (side, 0), &symbol, &offset);
	offer (insn, &XEXP (side, 0), Pmode, symbol, offset);
	return;
      }

  if (GET_CODE (*source) == IF_THEN_ELSE)
    source = &XEXP (*source, 0);
  if (!BINARY_P (*source)
      || (GET_CODE (*source) == PLUS && frame_address_p (XEXP (*source, 0))))
    return;
  machine_mode mode = GET_MODE (XEXP (*source, 0));
  for (int i = 0; i < 2 && SCALAR_INT_MODE_P (mode); i++)
    if (rtx constant = constant_in (XEXP (*source, i), mode))
      offer (insn, &XEXP (*source, i), mode, constant, const0_rtx);
}

unsigned
hoist_constants ()
{
  loop_optimizer_init (LOOPS_HAVE_PREHEADERS);
  for (loop *loop : loops_list (cfun, 0))
    {
      profile_count worthwhile = loop_preheader_edge (loop)->count () * 2;
      hoister constants (loop);
      basic_block *body = get_loop_body (loop);
      for (unsigned i = 0; i < loop->num_nodes; i++)
	if (body[i]->loop_father == loop && optimize_bb_for_speed_p (body[i])
	    && !(body[i]->count < worthwhile))
	  {
	    rtx_insn *insn;
	    FOR_BB_INSNS (body[i], insn)
	      if (NONDEBUG_INSN_P (insn))
		constants.visit (insn);
	  }
      free (body);
    }
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
  return 0;
}

bool
hoisting_wanted_p ()
{
  return flag_expensive_optimizations && cr16_optimizing_p ()
	 && !optimize_size;
}

} // namespace

rtl_opt_pass *
make_pass_cr16_loop_constants (gcc::context *context)
{
  return new cr16_pass<rtl_opt_pass> (context, "cr16-loop-constants",
				      hoisting_wanted_p, hoist_constants);
}

/* Turn a call of an arithmetic routine in tail position into a branch.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC makes tail calls only of calls in the source, not of those that stand
   for an operator.  Most become calls only as RTL, and are changed there.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cfgcleanup.h"
#include "cr16-pass.h"

namespace
{

/* True if the function does nothing more after INSN.  */

bool
only_return_follows_p (rtx_insn *insn)
{
  basic_block bb = BLOCK_FOR_INSN (insn);

  for (int blocks = 0; blocks < 4; blocks++)
    {
      while (insn != BB_END (bb))
	{
	  insn = NEXT_INSN (insn);
	  if (active_insn_p (insn) && !simplejump_p (insn)
	      && !noop_move_p (insn))
	    return false;
	}
      if (!single_succ_p (bb) || (single_succ_edge (bb)->flags & EDGE_COMPLEX))
	return false;
      bb = single_succ (bb);
      if (bb == EXIT_BLOCK_PTR_FOR_FN (cfun))
	return true;
      insn = BB_HEAD (bb);
    }
  return false;
}

/* True if INSN calls a routine that reads nothing but registers.  */

bool
register_libcall_p (rtx_insn *insn)
{
  if (!CALL_P (insn) || SIBLING_CALL_P (insn) || !RTL_CONST_CALL_P (insn))
    return false;

  rtx call = get_call_rtx_from (insn);
  rtx target = XEXP (XEXP (call, 0), 0);
  return (SYMBOL_REF_P (target) && XEXP (call, 1) == const0_rtx
	  && SYMBOL_REF_DECL (target)
	  && DECL_ARTIFICIAL (SYMBOL_REF_DECL (target))
	  && DECL_EXTERNAL (SYMBOL_REF_DECL (target)));
}

void
make_tail_call (rtx_insn *call)
{
  basic_block bb = BLOCK_FOR_INSN (call);

  XVECEXP (PATTERN (call), 0, 1) = simple_return_rtx;
  INSN_CODE (call) = -1;
  SIBLING_CALL_P (call) = 1;
  df_insn_rescan (call);

  remove_edge (split_block (bb, call));
  make_single_succ_edge (bb, EXIT_BLOCK_PTR_FOR_FN (cfun),
			 EDGE_SIBCALL | EDGE_ABNORMAL);
  emit_barrier_after (call);
  crtl->tail_call_emit = true;
}

unsigned
make_tail_calls ()
{
  auto_vec<rtx_insn *> calls;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (register_libcall_p (insn) && only_return_follows_p (insn))
      calls.safe_push (insn);
  if (calls.is_empty ())
    return 0;

  for (rtx_insn *call : calls)
    make_tail_call (call);
  delete_unreachable_blocks ();
  cr16_update_saves ();
  return 0;
}

} // namespace

rtl_opt_pass *
make_pass_cr16_tail_libcalls (gcc::context *context)
{
  return new cr16_pass<rtl_opt_pass> (context, "cr16-tail-libcalls",
				      cr16_tail_calls_wanted_p,
				      make_tail_calls);
}

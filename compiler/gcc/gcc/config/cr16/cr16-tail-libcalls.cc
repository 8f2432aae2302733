/* Turn a call of an arithmetic routine in tail position into a branch.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC makes tail calls only of calls in the source, not of those that stand
   for an operator.  Most become calls only as RTL, and are changed there.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cfgcleanup.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "ssa.h"
#include "optabs-tree.h"
#include "optabs-libfuncs.h"
#include "cgraph.h"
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

/* A 64-bit operator has an argument on the stack, which only GCC's own tail
   calls can pass on.  So write it as a call while it can still become one.  */

void
make_operator_a_call (gassign *statement)
{
  tree result = gimple_assign_lhs (statement), type = TREE_TYPE (result);
  tree_code code = gimple_assign_rhs_code (statement);
  if (TYPE_MODE (type) != DImode || !type_has_mode_precision_p (type)
      || TREE_CODE (type) != INTEGER_TYPE || TYPE_OVERFLOW_TRAPS (type)
      || (code != MULT_EXPR && code != TRUNC_DIV_EXPR
	  && code != TRUNC_MOD_EXPR)
      || TREE_CODE (gimple_assign_rhs2 (statement)) != SSA_NAME)
    return;

  rtx routine = optab_libfunc (optab_for_tree_code (code, type, optab_default),
			       DImode);
  tree decl
      = build_fn_decl (XSTR (routine, 0),
		       build_function_type_list (type, type, type, NULL_TREE));
  TREE_READONLY (decl) = 1;
  gcall *call = gimple_build_call (decl, 2, gimple_assign_rhs1 (statement),
				   gimple_assign_rhs2 (statement));
  gimple_call_set_lhs (call, result);
  gimple_stmt_iterator at = gsi_for_stmt (statement);
  gsi_replace (&at, call, false);
}

unsigned
make_operators_calls ()
{
  for (edge e : EXIT_BLOCK_PTR_FOR_FN (cfun)->preds)
    {
      gimple_stmt_iterator at = gsi_last_nondebug_bb (e->src);
      greturn *exit = safe_dyn_cast<greturn *> (*at);
      if (!exit)
	continue;
      gsi_prev_nondebug (&at);
      gassign *last = safe_dyn_cast<gassign *> (*at);
      if (last && gimple_assign_lhs (last) == gimple_return_retval (exit))
	make_operator_a_call (last);
    }
  return 0;
}

bool
tail_calls_wanted_p ()
{
  return (optimize && flag_optimize_sibling_calls && cr16_plain_function_p ()
	  && !cfun->calls_setjmp && !cfun->has_nonlocal_label);
}

} // namespace

rtl_opt_pass *
make_pass_cr16_tail_libcalls (gcc::context *context)
{
  return new cr16_pass<rtl_opt_pass> (context, "cr16-tail-libcalls",
				      tail_calls_wanted_p, make_tail_calls);
}

gimple_opt_pass *
make_pass_cr16_tail_operators (gcc::context *context)
{
  return new cr16_pass<gimple_opt_pass> (context, "cr16-tail-operators",
					 tail_calls_wanted_p,
					 make_operators_calls);
}

/* Let a 64-bit operator in tail position become a tail call.
   SPDX-License-Identifier: GPL-3.0-or-later

   Its routine has an argument on the stack, which only GCC's own tail calls can
   pass on.  So the operator is written as a call while it can still become one.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "ssa.h"
#include "optabs-tree.h"
#include "optabs-libfuncs.h"
#include "cgraph.h"
#include "cr16-pass.h"

namespace
{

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

} // namespace

gimple_opt_pass *
make_pass_cr16_tail_operators (gcc::context *context)
{
  return new cr16_pass<gimple_opt_pass> (context, "cr16-tail-operators",
					 cr16_tail_calls_wanted_p,
					 make_operators_calls);
}

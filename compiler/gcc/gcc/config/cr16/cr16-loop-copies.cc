/* Keep a variable of a loop in one register all the way round.
   SPDX-License-Identifier: GPL-3.0-or-later

   Its next value needs a register of its own, and a copy on the way back, if
   the old value is read after the new one is made, or if the two have different
   names.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "fold-const.h"
#include "ssa.h"
#include "tree-eh.h"
#include "tree-ssa.h"
#include "cfgloop.h"
#include "cr16-pass.h"

namespace
{

/* True if X, or a copy of it under another type, is read after LOOP.  */

bool
read_after_p (tree x, loop *loop, bool through_casts = true)
{
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, x)
    {
      gimple *user = USE_STMT (use);
      if (is_gimple_debug (user))
	continue;
      if (!flow_bb_inside_loop_p (loop, gimple_bb (user))
	  || (through_casts && gimple_assign_cast_p (user)
	      && TREE_CODE (gimple_assign_lhs (user)) == SSA_NAME
	      && tree_nop_conversion_p (TREE_TYPE (gimple_assign_lhs (user)),
					TREE_TYPE (x))
	      && read_after_p (gimple_assign_lhs (user), loop, false)))
	return true;
    }
  return false;
}

/* Move STEP, which makes the next value of PHI, past LOOP's exits, if those
   want the old value and nothing else wants the new.  */

void
step_last (gassign *step, gphi *phi, loop *loop)
{
  tree before = gimple_phi_result (phi), after = gimple_assign_lhs (step);
  if ((gimple_assign_rhs_code (step) != PLUS_EXPR
       && gimple_assign_rhs_code (step) != POINTER_PLUS_EXPR)
      || gimple_assign_rhs1 (step) != before
      || TREE_CODE (gimple_assign_rhs2 (step)) != INTEGER_CST
      || gimple_bb (step) == loop->latch || stmt_could_throw_p (cfun, step)
      || !has_single_use (after) || !read_after_p (before, loop))
    return;

  gimple_stmt_iterator at = gsi_for_stmt (step);
  insert_debug_temp_for_var_def (&at, after);
  gsi_remove (&at, false);
  gsi_insert_on_edge (loop_latch_edge (loop), step);
}

unsigned
avoid_copies ()
{
  for (loop *loop : loops_list (cfun, 0))
    {
      if (!loop->latch || (loop_latch_edge (loop)->flags & EDGE_COMPLEX))
	continue;
      for (auto at = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (at);
	   gsi_next_nonvirtual_phi (&at))
	{
	  tree before = gimple_phi_result (*at);
	  tree after = PHI_ARG_DEF_FROM_EDGE (*at, loop_latch_edge (loop));
	  if (TREE_CODE (after) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF (after)
	      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (before)
	      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (after))
	    continue;
	  if (gassign *step = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (after)))
	    step_last (step, *at, loop);
	  if (!SSA_NAME_VAR (after) && SSA_NAME_VAR (before)
	      && VAR_P (SSA_NAME_VAR (before))
	      && TREE_TYPE (after) == TREE_TYPE (before))
	    SET_SSA_NAME_VAR_OR_IDENTIFIER (after, SSA_NAME_VAR (before));
	}
    }
  gsi_commit_edge_inserts ();
  return 0;
}

} // namespace

gimple_opt_pass *
make_pass_cr16_loop_copies (gcc::context *context)
{
  return new cr16_pass<gimple_opt_pass> (context, "cr16-loop-copies",
					 cr16_optimizing_p, avoid_copies);
}

/* Make the test that ends a counted loop as cheap as it can be.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "fold-const.h"
#include "ssa.h"
#include "tree-cfg.h"
#include "tree-ssa.h"
#include "cfgloop.h"
#include "cr16-pass.h"

namespace
{

/* A variable that starts at a value from outside its loop, and goes up by a
   constant each time round.  */

struct counter
{
  bool find (tree, loop *);
  tree plus_step (tree) const;

  gphi *phi;
  gassign *increment;
  edge entry;
  tree before, after, step;
};

/* Find the counter of LOOP that X is a value of.  */

bool
counter::find (tree x, loop *loop)
{
  if (TREE_CODE (x) != SSA_NAME || EDGE_COUNT (loop->header->preds) != 2
      || !loop->latch)
    return false;
  gimple *definition = SSA_NAME_DEF_STMT (x);
  before = is_gimple_assign (definition) ? gimple_assign_rhs1 (definition) : x;
  if (TREE_CODE (before) != SSA_NAME)
    return false;
  phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (before));
  if (!phi || gimple_bb (phi) != loop->header)
    return false;

  edge back = loop_latch_edge (loop);
  entry = EDGE_PRED (loop->header, EDGE_PRED (loop->header, 0) == back);
  after = PHI_ARG_DEF_FROM_EDGE (phi, back);
  if (TREE_CODE (after) != SSA_NAME || (x != before && x != after)
      || (entry->flags & EDGE_COMPLEX))
    return false;
  increment = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (after));
  if (!increment || gimple_assign_rhs1 (increment) != before
      || (gimple_assign_rhs_code (increment) != PLUS_EXPR
	  && gimple_assign_rhs_code (increment) != POINTER_PLUS_EXPR))
    return false;
  step = gimple_assign_rhs2 (increment);
  return TREE_CODE (step) == INTEGER_CST
	 && !TYPE_OVERFLOW_TRAPS (TREE_TYPE (step));
}

/* X + step, computed on the way into the loop.  It may wrap.  */

tree
counter::plus_step (tree x) const
{
  gimple_seq code = NULL;
  tree type = unsigned_type_for (TREE_TYPE (step));
  tree sum
      = gimple_build (&code, PLUS_EXPR, type, gimple_convert (&code, type, x),
		      fold_convert (type, step));
  sum = gimple_convert (&code, TREE_TYPE (x), sum);
  if (code)
    gsi_insert_seq_on_edge (entry, code);
  return sum;
}

bool
invariant_p (tree x, loop *loop)
{
  if (TREE_CODE (x) != SSA_NAME)
    return true;
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (x));
  return !bb || !flow_bb_inside_loop_p (loop, bb);
}

/* Counting down to -1 needs no compare, since the carry tells.  */

void
count_to_minus_one (const counter &count, gcond *test)
{
  if (!integer_all_onesp (count.step)
      || !integer_zerop (gimple_cond_rhs (test))
      || gimple_cond_lhs (test) != count.after
      || !has_single_use (count.before) || num_imm_uses (count.after) != 2
      || POINTER_TYPE_P (TREE_TYPE (count.after)))
    return;

  tree start = PHI_ARG_DEF_FROM_EDGE (count.phi, count.entry);
  if (TREE_CODE (start) != INTEGER_CST
      && optimize_bb_for_size_p (gimple_bb (test)))
    return;
  /* A signed counter might now start by overflowing.  */
  if (TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (start))
      && TREE_CODE (start) != INTEGER_CST)
    return;

  SET_PHI_ARG_DEF (count.phi, count.entry->dest_idx, count.plus_step (start));
  gimple_cond_set_rhs (test, count.step);
  update_stmt (test);
  for (gimple *changed : { (gimple *) count.phi, (gimple *) count.increment })
    {
      reset_flow_sensitive_info (gimple_get_lhs (changed));
      reset_debug_uses (changed);
    }
}

void
improve_exit (gcond *test, loop *loop)
{
  if (gimple_cond_code (test) != EQ_EXPR && gimple_cond_code (test) != NE_EXPR)
    return;
  tree x = gimple_cond_lhs (test), limit = gimple_cond_rhs (test);
  if (invariant_p (x, loop))
    std::swap (x, limit);

  counter count;
  if (!invariant_p (limit, loop) || !count.find (x, loop))
    return;
  if (x == count.after)
    count_to_minus_one (count, test);
  /* Testing the old value would need a copy of it.  */
  else if (dominated_by_p (CDI_DOMINATORS, gimple_bb (test),
			   gimple_bb (count.increment)))
    {
      gimple_cond_set_condition (test, gimple_cond_code (test), count.after,
				 count.plus_step (limit));
      update_stmt (test);
    }
}

unsigned
improve_exits ()
{
  calculate_dominance_info (CDI_DOMINATORS);
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (gcond *test = safe_dyn_cast<gcond *> (*gsi_last_bb (bb)))
      if (loop_outer (bb->loop_father)
	  && loop_exits_from_bb_p (bb->loop_father, bb))
	improve_exit (test, bb->loop_father);
  gsi_commit_edge_inserts ();
  return 0;
}

} // namespace

gimple_opt_pass *
make_pass_cr16_loop_exits (gcc::context *context)
{
  return new cr16_pass<gimple_opt_pass> (context, "cr16-loop-exits",
					 cr16_optimizing_p, improve_exits);
}

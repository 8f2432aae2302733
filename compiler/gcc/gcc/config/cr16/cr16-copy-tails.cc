/* Copy a short block in place of a jump to it.
   SPDX-License-Identifier: GPL-3.0-or-later

   A taken branch costs three cycles and there is no cache to overflow.  Blocks
   are first laid out to take as few branches as can be; this pass then removes
   the jumps that remain, where a few bytes will do it.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "insn-attr.h"
#include "cr16-pass.h"

namespace
{

const int max_bytes = 24;

bool
short_block_p (basic_block bb)
{
  int bytes = 0;
  rtx_insn *insn;
  FOR_BB_INSNS (bb, insn)
    if (NONDEBUG_INSN_P (insn)
	&& (bytes += get_attr_min_length (insn)) > max_bytes)
      return false;
  return true;
}

/* True if a copy of E's destination, put before block NEXT, would save more
   branches than it adds.  Either way out of a copied test may need a jump,
   where the original falls through.  */

bool
copy_pays_p (edge e, basic_block next)
{
  basic_block target = e->dest;
  edge straight_on = NULL;
  for (edge out : target->succs)
    {
      if (out->flags & EDGE_COMPLEX && !(out->flags & EDGE_SIBCALL))
	return false;
      if (out->dest == next)
	return true;
      if (out->dest == target->aux)
	straight_on = out;
    }
  return !straight_on || EDGE_COUNT (target->succs) == 2;
}

unsigned
copy_tails ()
{
  cfg_layout_initialize (0);
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    bb->aux = bb->next_bb == EXIT_BLOCK_PTR_FOR_FN (cfun) ? NULL : bb->next_bb;

  /* Code that rarely runs is not worth the bytes.  */
  profile_count least = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count / 4;
  bool is_copy = false;
  for (bb = ENTRY_BLOCK_PTR_FOR_FN (cfun)->next_bb; bb;
       bb = (basic_block) bb->aux)
    {
      basic_block next = (basic_block) bb->aux;
      edge e = single_succ_p (bb) ? single_succ_edge (bb) : NULL;
      bool copy
	  = (e && !is_copy && (e->flags & EDGE_FALLTHRU) && e->dest != next
	     && e->dest != bb && e->dest != EXIT_BLOCK_PTR_FOR_FN (cfun)
	     && !single_pred_p (e->dest) && optimize_bb_for_speed_p (bb)
	     && !(bb->count < least) && short_block_p (e->dest)
	     && can_duplicate_block_p (e->dest) && copy_pays_p (e, next));
      if (copy)
	{
	  basic_block twin = duplicate_block (e->dest, e, bb);
	  twin->aux = next;
	  bb->aux = twin;
	}
      is_copy = copy;
    }
  cfg_layout_finalize ();
  return 0;
}

bool
copying_wanted_p ()
{
  return (flag_reorder_blocks && optimize >= 2
	  && optimize_function_for_speed_p (cfun)
	  && n_basic_blocks_for_fn (cfun) > NUM_FIXED_BLOCKS + 1);
}

} // namespace

rtl_opt_pass *
make_pass_cr16_copy_tails (gcc::context *context)
{
  return new cr16_pass<rtl_opt_pass> (context, "cr16-copy-tails",
				      copying_wanted_p, copy_tails);
}

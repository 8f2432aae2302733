/* Divide by a constant without a call, where speed is wanted.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC multiplies by a reciprocal only when every shift is shorter than a word,
   which leaves most 32-bit divisions to the library, and it makes no use of
   what is known of the dividend.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "fold-const.h"
#include "ssa.h"
#include "tree-cfg.h"
#include "gimple-range.h"
#include "cr16-bounds.h"
#include "cr16-pass.h"

namespace
{

struct division
{
  gassign *statement;
  tree dividend;
  unsigned HOST_WIDE_INT divisor;
  bool may_be_negative;
  /* The greatest dividend, if none is negative.  */
  unsigned HOST_WIDE_INT most;
};

/* Statements that will stand before a division.  */

class builder
{
public:
  explicit builder (gimple *statement)
      : m_location (gimple_location (statement))
  {
  }

  tree
  binary (tree_code code, tree a, tree b)
  {
    return gimple_build (&m_code, m_location, code, TREE_TYPE (a), a, b);
  }
  tree
  binary (tree_code code, tree a, unsigned HOST_WIDE_INT b)
  {
    return binary (code, a, build_int_cst (TREE_TYPE (a), b));
  }
  tree
  as (tree type, tree x)
  {
    return gimple_convert (&m_code, m_location, type, x);
  }
  tree
  as_unsigned (tree x)
  {
    return as (unsigned_type_for (TREE_TYPE (x)), x);
  }

  void
  replace (gassign *statement, tree value)
  {
    value = as (TREE_TYPE (gimple_assign_lhs (statement)), value);
    gimple_stmt_iterator at = gsi_for_stmt (statement);
    gsi_insert_seq_before (&at, m_code, GSI_SAME_STMT);
    gimple_assign_set_rhs_from_tree (&at, value);
    update_stmt (gsi_stmt (at));
  }

private:
  location_t m_location;
  gimple_seq m_code = NULL;
};

/* 32-bit X, which is unsigned and below 2^BITS, divided by DIVISOR.  */

tree
unsigned_quotient (builder &code, tree x, unsigned HOST_WIDE_INT divisor,
		   int bits)
{
  gcc_assert (divisor != 0);
  unsigned HOST_WIDE_INT factor;
  int shift, unused;
  bool has_33_bits
      = choose_multiplier (divisor, 32, bits, &factor, &shift, &unused);
  if (int zeros = has_33_bits ? ctz_hwi (divisor) : 0)
    return unsigned_quotient (code, code.binary (RSHIFT_EXPR, x, zeros),
			      divisor >> zeros, bits - zeros);

  tree high = code.binary (MULT_HIGHPART_EXPR, x, factor);
  if (has_33_bits)
    {
      /* Half of HIGH + X, without the carry.  */
      tree rest = code.binary (MINUS_EXPR, x, high);
      high = code.binary (PLUS_EXPR, high, code.binary (RSHIFT_EXPR, rest, 1));
      shift--;
    }
  return code.binary (RSHIFT_EXPR, high, shift);
}

tree
signed_quotient (builder &code, tree x, unsigned HOST_WIDE_INT divisor)
{
  unsigned HOST_WIDE_INT factor;
  int shift, unused;
  choose_multiplier (divisor, 32, 31, &factor, &shift, &unused);

  tree high = code.binary (MULT_HIGHPART_EXPR, x, factor);
  /* The factor was taken as 2^32 less than it is.  */
  if (factor >> 31)
    high = code.binary (PLUS_EXPR, high, x);
  return code.binary (MINUS_EXPR, code.binary (RSHIFT_EXPR, high, shift),
		      code.binary (RSHIFT_EXPR, x, 31));
}

tree
quotient_of (builder &code, const division &plan)
{
  if (plan.may_be_negative)
    return signed_quotient (code, plan.dividend, plan.divisor);
  return unsigned_quotient (code, code.as_unsigned (plan.dividend),
			    plan.divisor, floor_log2 (plan.most) + 1);
}

/* A remainder that fits a word is found from the low words alone.  */

tree
remainder_of (builder &code, const division &plan, tree quotient)
{
  int bits
      = plan.divisor <= (plan.may_be_negative ? 0x8000 : 0x10000) ? 16 : 32;
  tree type = build_nonstandard_integer_type (bits, true);
  tree product
      = code.binary (MULT_EXPR, code.as (type, quotient), plan.divisor);
  tree rest = code.binary (MINUS_EXPR, code.as (type, plan.dividend), product);
  return plan.may_be_negative ? code.as (signed_type_for (type), rest) : rest;
}

bool
remainder_p (const division &plan)
{
  return gimple_assign_rhs_code (plan.statement) == TRUNC_MOD_EXPR;
}

/* True if PLAN's remainder is the dividend, or that less the divisor.  */

bool
one_subtraction_p (const division &plan)
{
  return (remainder_p (plan) && !plan.may_be_negative
	  && plan.most < 2 * plan.divisor);
}

bool
plan_division (gimple *statement, division *plan)
{
  if (!is_gimple_assign (statement) || stmt_ends_bb_p (statement)
      || (gimple_assign_rhs_code (statement) != TRUNC_DIV_EXPR
	  && gimple_assign_rhs_code (statement) != TRUNC_MOD_EXPR))
    return false;
  tree x = gimple_assign_rhs1 (statement), y = gimple_assign_rhs2 (statement);
  unsigned bits = element_precision (x);
  if (TREE_CODE (x) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (x)
      || TREE_CODE (TREE_TYPE (x)) != INTEGER_TYPE
      || (bits != 16 && bits != 32) || TYPE_OVERFLOW_TRAPS (TREE_TYPE (x))
      || !tree_fits_uhwi_p (y) || tree_to_uhwi (y) == 0 || integer_pow2p (y))
    return false;

  cr16_bounds range (x, statement);
  *plan = { as_a<gassign *> (statement), x, tree_to_uhwi (y),
	    wi::neg_p (range.least), range.most.to_uhwi () };
  if (one_subtraction_p (*plan))
    return true;
  /* Where the quotient can only be 0 or 1, the library is quick.  */
  return (bits == 32
	  && (plan->may_be_negative || plan->most >= 2 * plan->divisor));
}

unsigned
divide_by_constants ()
{
  calculate_dominance_info (CDI_DOMINATORS);
  enable_ranger (cfun);
  auto_vec<division> plans;
  for (basic_block bb : get_all_dominated_blocks (
	   CDI_DOMINATORS, ENTRY_BLOCK_PTR_FOR_FN (cfun)))
    if (bb != ENTRY_BLOCK_PTR_FOR_FN (cfun) && optimize_bb_for_speed_p (bb))
      for (auto at = gsi_start_bb (bb); !gsi_end_p (at); gsi_next (&at))
	{
	  division plan;
	  if (plan_division (gsi_stmt (at), &plan))
	    plans.safe_push (plan);
	}
  disable_ranger (cfun);

  /* The last division of each dividend, whose quotient the next may share.  */
  struct result
  {
    unsigned HOST_WIDE_INT divisor;
    basic_block bb;
    tree quotient;
  };
  hash_map<tree, result> latest;

  for (const division &plan : plans)
    {
      builder code (plan.statement);
      if (one_subtraction_p (plan))
	{
	  /* The difference wraps when the dividend is the smaller.  */
	  tree x = code.as_unsigned (plan.dividend);
	  tree less = code.binary (MINUS_EXPR, x, plan.divisor);
	  code.replace (plan.statement, code.binary (MIN_EXPR, x, less));
	  continue;
	}

      basic_block bb = gimple_bb (plan.statement);
      bool known;
      result &last = latest.get_or_insert (plan.dividend, &known);
      if (!known || last.divisor != plan.divisor
	  || !dominated_by_p (CDI_DOMINATORS, bb, last.bb))
	last = { plan.divisor, bb, quotient_of (code, plan) };
      tree value = last.quotient;
      if (remainder_p (plan))
	value = remainder_of (code, plan, value);
      code.replace (plan.statement, value);
    }
  return 0;
}

bool
dividing_wanted_p ()
{
  return cr16_optimizing_p () && optimize_function_for_speed_p (cfun);
}

} // namespace

gimple_opt_pass *
make_pass_cr16_divide (gcc::context *context)
{
  return new cr16_pass<gimple_opt_pass> (
      context, "cr16-divide", dividing_wanted_p, divide_by_constants);
}

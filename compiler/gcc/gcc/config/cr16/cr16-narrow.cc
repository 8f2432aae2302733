/* Use narrower multiplications and divisions where value ranges allow.
   SPDX-License-Identifier: GPL-3.0-or-later

   The multiplier is 16 bits wide and division is a loop, so width matters far
   more here than for other operations.  GCC goes by types alone, and by now
   has often removed the casts that showed a value to be narrow.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "fold-const.h"
#include "ssa.h"
#include "tree-cfg.h"
#include "tree-ssa-dce.h"
#include "gimple-range.h"
#include "cr16-bounds.h"
#include "cr16-pass.h"

namespace
{

/* True if factor X, which USER reads, is the extension of BITS bits of SIGN.
   A product wraps alike whether X's own type is signed or not.  */

bool
factor_fits_p (tree x, gimple *user, unsigned bits, signop sign)
{
  tree type = TREE_TYPE (x);
  if (TREE_CODE (x) == INTEGER_CST)
    return wi::min_precision (wi::to_wide (x), sign) <= bits;

  int_range_max range;
  if (!get_range_query (cfun)->range_of_expr (range, x, user)
      || range.undefined_p ())
    return false;
  range_cast (range, build_nonstandard_integer_type (TYPE_PRECISION (type),
						     sign == UNSIGNED));
  return (wi::min_precision (range.lower_bound (), sign) <= bits
	  && wi::min_precision (range.upper_bound (), sign) <= bits);
}

/* A statement to be done on operands of BITS bits and SIGN.  For a product,
   SHIFT is taken out of the constant factor and applied afterward.  */

struct narrowing
{
  gassign *statement;
  unsigned bits;
  signop sign;
  int shift;
  /* The sum that can absorb the product, or null.  */
  gassign *accumulation;
};

/* The addition of PRODUCT's result, if a saturating one does as well.  */

gassign *
safe_accumulation (const narrowing &product)
{
  tree result = gimple_assign_lhs (product.statement);
  use_operand_p use;
  gimple *user;
  if (!TARGET_MAC || product.shift || TYPE_PRECISION (TREE_TYPE (result)) != 32
      || TYPE_SIGN (TREE_TYPE (result)) != product.sign
      || !single_imm_use (result, &use, &user) || !is_gimple_assign (user)
      || gimple_assign_rhs_code (user) != PLUS_EXPR
      || gimple_bb (user) != gimple_bb (product.statement))
    return NULL;

  cr16_bounds sum (gimple_assign_rhs1 (user), user);
  cr16_bounds other (gimple_assign_rhs2 (user), user);
  sum.least += other.least;
  sum.most += other.most;
  if (TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (result))
      || sum.fit_p (32, product.sign))
    return as_a<gassign *> (user);
  return NULL;
}

/* True if shifts and additions multiply by constant B faster.  */

bool
cheap_factor_p (tree b)
{
  return wi::popcount (wi::abs (wi::to_wide (b))) <= 1;
}

bool
plan_product (gassign *statement, narrowing *plan)
{
  tree a = gimple_assign_rhs1 (statement), b = gimple_assign_rhs2 (statement);
  tree type = TREE_TYPE (a);
  bool constant = TREE_CODE (b) == INTEGER_CST;

  if (TYPE_OVERFLOW_TRAPS (type) || (constant && cheap_factor_p (b)))
    return false;

  signop own = TYPE_SIGN (type), other = own == SIGNED ? UNSIGNED : SIGNED;
  for (unsigned bits = 16; bits < TYPE_PRECISION (type); bits *= 2)
    for (int shift : { 0, constant ? (int) wi::ctz (wi::to_wide (b)) : 0 })
      for (signop sign : { own, other })
	{
	  tree factor
	      = (!shift ? b
			: wide_int_to_tree (type, wi::rshift (wi::to_wide (b),
							      shift, sign)));
	  if (factor_fits_p (a, statement, bits, sign)
	      && factor_fits_p (factor, statement, bits, sign))
	    {
	      *plan = { statement, bits, sign, shift, NULL };
	      plan->accumulation = safe_accumulation (*plan);
	      return true;
	    }
	}
  return false;
}

bool
plan_division (gassign *statement, narrowing *plan)
{
  tree divisor = gimple_assign_rhs2 (statement);
  if (TREE_CODE (divisor) == INTEGER_CST && cheap_factor_p (divisor))
    return false;

  cr16_bounds a (gimple_assign_rhs1 (statement), statement),
      b (divisor, statement);
  /* The most negative value divided by -1 must not overflow.  */
  cr16_bounds negated = a;
  negated.most = wi::smax (a.most, -a.least);

  for (unsigned bits = 16; bits < TYPE_PRECISION (TREE_TYPE (divisor));
       bits *= 2)
    for (signop sign : { UNSIGNED, SIGNED })
      if (a.fit_p (bits, sign) && b.fit_p (bits, sign)
	  && (sign == UNSIGNED || wi::ges_p (b.least, 0)
	      || negated.fit_p (bits, sign)))
	{
	  *plan = { statement, bits, sign, 0, NULL };
	  return true;
	}
  return false;
}

class rewriter
{
public:
  void apply (const narrowing &);
  ~rewriter () { simple_dce_from_worklist (m_maybe_dead); }

private:
  tree truncated (tree, tree, gimple_seq *, gimple *);

  /* A quotient and a remainder must keep sharing operands to share a call.  */
  struct truncation
  {
    tree wide, narrow;
    basic_block bb;
  };
  auto_vec<truncation> m_recent;
  auto_bitmap m_maybe_dead;
};

/* X converted to TYPE for USER, by statements added to CODE.  */

tree
rewriter::truncated (tree x, tree type, gimple_seq *code, gimple *user)
{
  if (TREE_CODE (x) != SSA_NAME)
    return fold_convert (type, x);

  for (const truncation &known : m_recent)
    if (known.wide == x && TREE_TYPE (known.narrow) == type
	&& dominated_by_p (CDI_DOMINATORS, gimple_bb (user), known.bb))
      return known.narrow;

  bitmap_set_bit (m_maybe_dead, SSA_NAME_VERSION (x));
  tree source = x;
  if (gassign *cast = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (x)))
    if (CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (cast))
	&& TREE_CODE (gimple_assign_rhs1 (cast)) == SSA_NAME
	&& INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_rhs1 (cast)))
	&& !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_assign_rhs1 (cast)))
      source = gimple_assign_rhs1 (cast);

  tree narrow = make_ssa_name (type);
  gimple_seq_add_stmt (code, gimple_build_assign (narrow, NOP_EXPR, source));
  if (m_recent.length () == 16)
    m_recent.ordered_remove (0);
  m_recent.safe_push ({ x, narrow, gimple_bb (user) });
  return narrow;
}

void
rewriter::apply (const narrowing &plan)
{
  gassign *statement = plan.statement;
  tree type = TREE_TYPE (gimple_assign_lhs (statement));
  tree narrow
      = build_nonstandard_integer_type (plan.bits, plan.sign == UNSIGNED);
  tree_code code = gimple_assign_rhs_code (statement);
  gimple_seq before = NULL;
  auto compute = [&] (tree result_type, tree_code how, tree x, tree y)
    {
      gassign *step
	  = gimple_build_assign (make_ssa_name (result_type), how, x, y);
      gimple_set_location (step, gimple_location (statement));
      gimple_seq_add_stmt (&before, step);
      return gimple_assign_lhs (step);
    };

  tree b = gimple_assign_rhs2 (statement);
  if (plan.shift)
    b = wide_int_to_tree (type,
			  wi::rshift (wi::to_wide (b), plan.shift, plan.sign));
  tree a
      = truncated (gimple_assign_rhs1 (statement), narrow, &before, statement);
  b = truncated (b, narrow, &before, statement);

  tree result;
  if (code != MULT_EXPR)
    result = compute (narrow, code, a, b);
  else if (plan.accumulation)
    {
      gimple_stmt_iterator at = gsi_for_stmt (statement);
      gsi_insert_seq_before (&at, before, GSI_SAME_STMT);
      before = NULL;

      tree product = gimple_assign_lhs (statement);
      bitmap_set_bit (m_maybe_dead, SSA_NAME_VERSION (product));
      statement = plan.accumulation;
      tree sum = gimple_assign_rhs1 (statement);
      if (sum == product)
	sum = gimple_assign_rhs2 (statement);
      at = gsi_for_stmt (statement);
      gimple_assign_set_rhs_with_ops (&at, WIDEN_MULT_PLUS_EXPR, a, b, sum);
      update_stmt (gsi_stmt (at));
      return;
    }
  else
    {
      result = compute (build_nonstandard_integer_type (2 * plan.bits,
							plan.sign == UNSIGNED),
			WIDEN_MULT_EXPR, a, b);
      if (plan.shift)
	result = compute (
	    unsigned_type_for (type), LSHIFT_EXPR,
	    compute (unsigned_type_for (type), NOP_EXPR, result, NULL_TREE),
	    build_int_cst (integer_type_node, plan.shift));
    }

  gimple_stmt_iterator at = gsi_for_stmt (statement);
  gsi_insert_seq_before (&at, before, GSI_SAME_STMT);
  gimple_assign_set_rhs_with_ops (&at, NOP_EXPR, result);
  update_stmt (gsi_stmt (at));
}

bool
wide_arithmetic_p (gimple *statement)
{
  if (!is_gimple_assign (statement))
    return false;
  tree_code code = gimple_assign_rhs_code (statement);
  tree type = TREE_TYPE (gimple_assign_lhs (statement));
  return (
      (code == MULT_EXPR || code == TRUNC_DIV_EXPR || code == TRUNC_MOD_EXPR)
      && TREE_CODE (type) == INTEGER_TYPE
      && (TYPE_PRECISION (type) == 32 || TYPE_PRECISION (type) == 64)
      && !stmt_ends_bb_p (statement));
}

unsigned
narrow_arithmetic ()
{
  auto_vec<gassign *> statements;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto at = gsi_start_bb (bb); !gsi_end_p (at); gsi_next (&at))
      if (wide_arithmetic_p (gsi_stmt (at)))
	statements.safe_push (as_a<gassign *> (gsi_stmt (at)));
  if (statements.is_empty ())
    return 0;

  calculate_dominance_info (CDI_DOMINATORS);
  enable_ranger (cfun);
  auto_vec<narrowing> plans;
  hash_set<gassign *> sums;
  for (gassign *statement : statements)
    {
      narrowing plan;
      if (!(gimple_assign_rhs_code (statement) == MULT_EXPR
		? plan_product
		: plan_division) (statement, &plan))
	continue;
      /* A sum of two products can absorb only one.  */
      if (plan.accumulation && sums.add (plan.accumulation))
	plan.accumulation = NULL;
      plans.safe_push (plan);
    }
  disable_ranger (cfun);

  rewriter rewrite;
  for (const narrowing &plan : plans)
    rewrite.apply (plan);
  return 0;
}

} // namespace

gimple_opt_pass *
make_pass_cr16_narrow (gcc::context *context)
{
  return new cr16_pass<gimple_opt_pass> (context, "cr16-narrow",
					 cr16_optimizing_p, narrow_arithmetic);
}

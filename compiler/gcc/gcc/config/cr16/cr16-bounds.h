/* The least and the greatest value of a GIMPLE operand.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_BOUNDS_H
#define GCC_CR16_BOUNDS_H

struct cr16_bounds
{
  cr16_bounds (tree operand, gimple *user)
  {
    tree type = TREE_TYPE (operand);
    int_range_max range;
    if (!get_range_query (cfun)->range_of_expr (range, operand, user)
	|| range.undefined_p ())
      range.set_varying (type);
    least = widest_int::from (range.lower_bound (), TYPE_SIGN (type));
    most = widest_int::from (range.upper_bound (), TYPE_SIGN (type));
  }

  bool
  fit_p (unsigned bits, signop sign) const
  {
    return (
	wi::ges_p (least, widest_int::from (wi::min_value (bits, sign), sign))
	&& wi::les_p (most,
		      widest_int::from (wi::max_value (bits, sign), sign)));
  }

  widest_int least, most;
};

#endif

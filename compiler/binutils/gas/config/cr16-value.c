/* The CR16C assembler's reduction of expressions to relocatable values.
   SPDX-License-Identifier: GPL-3.0-or-later

   The generic code would turn every distance between labels into a number,
   which the linker could then make wrong.  Here a distance either stays
   symbolic, or pins the code that it measures.  */

#include "cr16-internal.h"

/* Frags will not move again, and pins are being recorded.  */
bool cr16_constants_are_final;

static const char *reduce_expression (symbolS *, struct cr16_value *);

static const char *
too_complex (void)
{
  return _("the linker cannot compute this expression; it can do "
	   "`symbol+constant', `symbol@c' and `symbol-symbol'");
}

static bool
is_constant (const struct cr16_value *value)
{
  return value->plus == NULL && value->minus == NULL;
}

static bool
in_one_section (symbolS *first, symbolS *second)
{
  return (first != NULL && second != NULL
	  && S_GET_SEGMENT (first) == S_GET_SEGMENT (second)
	  && SEG_NORMAL (S_GET_SEGMENT (first)) && !S_IS_COMMON (first));
}

/* Return whether VALUE is a distance within one section.  */

bool
cr16_is_distance (const struct cr16_value *value)
{
  return in_one_section (value->plus, value->minus);
}

/* Return what such a VALUE comes to before linking.  */

offsetT
cr16_distance (const struct cr16_value *value)
{
  offsetT bytes = (resolve_symbol_value (value->plus)
		   - resolve_symbol_value (value->minus) + value->constant);

  return value->halved ? bytes / 2 : bytes;
}

/* If VALUE is a distance, make it a constant that linking cannot change.  */

void
cr16_fold_distance (struct cr16_value *value)
{
  if (!cr16_is_distance (value))
    return;
  cr16_pin (S_GET_SEGMENT (value->plus), resolve_symbol_value (value->plus),
	    resolve_symbol_value (value->minus));
  *value = (struct cr16_value){ .constant = cr16_distance (value) };
}

/* Halve VALUE, which is a code address.  Return null or an error.  */

const char *
cr16_halve (struct cr16_value *value)
{
  if (value->halved)
    cr16_fold_distance (value);
  if ((is_constant (value) && (value->constant & 1))
      || (cr16_is_distance (value) && (cr16_distance (value) & 1)))
    return _("a code address must be even");

  if (is_constant (value))
    value->constant /= 2;
  else
    value->halved = true;
  return NULL;
}

static void
negate (struct cr16_value *value)
{
  symbolS *plus = value->plus;

  value->plus = value->minus;
  value->minus = plus;
  value->constant = -(valueT) value->constant;
}

static void
add_constant (struct cr16_value *value, valueT constant)
{
  value->constant += value->halved ? 2 * constant : constant;
}

static bool
can_add (const struct cr16_value *left, const struct cr16_value *right)
{
  return (is_constant (left) || is_constant (right)
	  || (!left->halved && !right->halved && !(left->plus && right->plus)
	      && !(left->minus && right->minus)));
}

static void
cancel (symbolS **plus, symbolS **minus)
{
  if (*plus != NULL && *minus != NULL && symbol_same_p (*plus, *minus))
    *plus = *minus = NULL;
}

static const char *
add (struct cr16_value *sum, struct cr16_value *term)
{
  if (!sum->halved && !term->halved)
    {
      cancel (&sum->plus, &term->minus);
      cancel (&term->plus, &sum->minus);
    }
  if (!can_add (sum, term))
    {
      cr16_fold_distance (sum);
      cr16_fold_distance (term);
      if (!can_add (sum, term))
	return too_complex ();
    }

  if (term->halved)
    {
      add_constant (term, sum->constant);
      *sum = *term;
      return NULL;
    }
  add_constant (sum, term->constant);
  sum->plus = sum->plus ? sum->plus : term->plus;
  sum->minus = sum->minus ? sum->minus : term->minus;
  sum->is_code |= term->is_code;
  return NULL;
}

static bool
is_comparison (operatorT op)
{
  return (op == O_eq || op == O_ne || op == O_lt || op == O_le || op == O_ge
	  || op == O_gt);
}

/* Return whether OP halves the distance LEFT exactly.  */

static bool
halves_distance (operatorT op, const struct cr16_value *left,
		 const struct cr16_value *right)
{
  return (cr16_is_distance (left) && !left->halved && is_constant (right)
	  && ((op == O_divide && right->constant == 2)
	      || (op == O_right_shift && right->constant == 1))
	  && !(cr16_distance (left) & 1));
}

/* Reduce SYMBOL, whose value is an expression, to VALUE.  */

static const char *
reduce_expression (symbolS *symbol, struct cr16_value *value)
{
  const expressionS *exp = symbol_get_value_expression (symbol);
  struct cr16_value right = { 0 };
  operatorT op = exp->X_op;
  bool is_binary = op >= O_multiply && op <= O_logical_or;

  if (!is_binary && op != O_symbol && (op < O_uminus || op > O_logical_not))
    return too_complex ();

  symbol_mark_resolving (symbol);
  const char *error = cr16_evaluate (exp->X_add_symbol, value);
  if (error == NULL && is_binary)
    error = cr16_evaluate (exp->X_op_symbol, &right);
  symbol_clear_resolving (symbol);
  if (error != NULL)
    return error;

  if (op == O_uminus || op == O_subtract)
    {
      value->is_code &= op == O_subtract && !right.is_code;
      right.is_code = false;
      negate (op == O_uminus ? value : &right);
    }
  if (op == O_add || op == O_subtract)
    error = add (value, &right);
  else if (halves_distance (op, value, &right))
    value->halved = true;
  else if (op != O_symbol && op != O_uminus)
    {
      cr16_fold_distance (value);
      cr16_fold_distance (&right);
      if (!(is_constant (value) && is_constant (&right))
	  && !(is_comparison (op) && in_one_section (value->plus, right.plus)))
	return too_complex ();
      if ((op == O_divide || op == O_modulus) && right.constant == 0)
	return _("division by zero");
      *value
	  = (struct cr16_value){ .constant = resolve_symbol_value (symbol) };
      /* DWARF's view numbers form long chains: evaluate each link once.  */
      if (cr16_constants_are_final)
	{
	  S_SET_VALUE (symbol, value->constant);
	  S_SET_SEGMENT (symbol, absolute_section);
	  symbol_set_frag (symbol, &zero_address_frag);
	}
      return NULL;
    }
  add_constant (value, exp->X_add_number);
  return error;
}

/* Return whether SYMBOL, which reduces to VALUE, is another name for a weak
   definition in this file.  It stays with that definition when the weak name
   is overridden.  */

static bool
is_strong_alias (symbolS *symbol, const struct cr16_value *value)
{
  if (value->plus == NULL || value->minus != NULL || !S_IS_WEAK (value->plus)
      || !S_IS_DEFINED (value->plus) || S_IS_WEAKREFR (symbol)
      || strcmp (S_GET_NAME (symbol), FAKE_LABEL_NAME) == 0)
    return false;
  resolve_symbol_value (symbol);
  return true;
}

/* Reduce SYMBOL to VALUE, with frags at their present addresses.  Return null
   or an error.  */

const char *
cr16_evaluate (symbolS *symbol, struct cr16_value *value)
{
  const char *error = NULL;

  memset (value, 0, sizeof *value);
  if (symbol_resolving_p (symbol))
    return _("a symbol is defined in terms of itself");

  /* Another file may override a weak symbol, whatever it is equated to.  */
  bool is_weak = !S_IS_WEAKREFR (symbol) && S_IS_WEAK (symbol);
  if (!is_weak && !symbol_constant_p (symbol))
    {
      error = reduce_expression (symbol, value);
      if (error == NULL && is_strong_alias (symbol, value))
	*value
	    = (struct cr16_value){ .plus = symbol, .is_code = value->is_code };
    }
  else if (!is_weak
	   && (S_GET_SEGMENT (symbol) == absolute_section
	       || S_GET_SEGMENT (symbol) == expr_section))
    value->constant = resolve_symbol_value (symbol);
  else
    {
      /* This gives an equated symbol its section.  */
      resolve_symbol_value (symbol);
      value->plus = symbol;
    }
  value->is_code |= cr16_is_code_label (symbol);
  return error;
}

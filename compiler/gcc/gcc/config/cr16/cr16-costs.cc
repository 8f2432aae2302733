/* What operations cost on the CR16C and CR16CPlus.
   SPDX-License-Identifier: GPL-3.0-or-later

   The unit is one model cycle when optimizing for speed, and one 16-bit word
   when optimizing for size.  The two mostly agree, since each word fetched
   takes a cycle.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cfgloop.h"
#include "opts.h"

static const int multiply_cycles = 3;

/* The cost of fetching an instruction of BYTES.  CR16CPlus fetches two words
   at once, so there the second word only breaks ties.  */

static int
fetch_cost (int bytes, bool speed)
{
  if (speed && TARGET_CR16CPLUS)
    return COSTS_N_INSNS (CEIL (bytes, 4)) + (bytes == 4);
  return COSTS_N_INSNS (bytes / 2);
}

static int
transfer_cost (machine_mode mode, bool speed)
{
  if (!speed || mode == BLKmode)
    return 0;
  return COSTS_N_INSNS (CEIL (GET_MODE_BITSIZE (mode), CR16_BUS_BITS));
}

/* Relaxation shortens a symbol that lies in the near range, as most do.  */

static int
likely_bytes (int bytes, rtx x)
{
  return bytes == 6 && CONSTANT_P (x) && !CONST_SCALAR_INT_P (x)
		 && !CONST_DOUBLE_P (x) && cr16_data_model != CR16_MODEL_FAR
	     ? 4
	     : bytes;
}

static int
access_cost (rtx mem, bool moves_register, bool speed)
{
  rtx address = XEXP (mem, 0);
  machine_mode mode = GET_MODE (mem);
  int bytes = cr16_address_bytes (address, mode, moves_register);
  int cost = (fetch_cost (likely_bytes (bytes, address), speed)
		  * MAX (1, GET_MODE_SIZE (mode) / 4)
	      + transfer_cost (mode, speed));

  if (!cr16_valid_address_p (address, false))
    cost += COSTS_N_INSNS (2);
  return cost;
}

/* What constant X adds to the cost of an operation OUTER in MODE.  */

static int
immediate_cost (rtx x, machine_mode mode, int outer, bool speed)
{
  if (mode == DImode && CONST_INT_P (x))
    return (immediate_cost (cr16_half_64 (x, 0), SImode, outer, speed)
	    + immediate_cost (cr16_half_64 (x, 1), SImode, outer, speed));
  if (GET_MODE_SIZE (mode) > 4 || (CONST_DOUBLE_P (x) && mode != SFmode))
    return COSTS_N_INSNS (4);

  bool word = mode == QImode || mode == HImode;
  if (word && (outer == PLUS || outer == MINUS) && CONST_INT_P (x)
      && INTVAL (x) < -1)
    x = GEN_INT (-INTVAL (x));
  const char *mnemonic = (mode == QImode		  ? "movb"
			  : word			  ? "movw"
			  : outer == SET || outer == PLUS ? "movd"
							  : "cmpd");
  return (
      fetch_cost (likely_bytes (cr16_immediate_bytes (mnemonic, x), x), speed)
      - COSTS_N_INSNS (1));
}

static bool
extension_p (rtx x)
{
  return GET_CODE (x) == SIGN_EXTEND || GET_CODE (x) == ZERO_EXTEND;
}

static int
multiply_cost (rtx x, machine_mode mode, bool speed)
{
  int one = COSTS_N_INSNS (1 + (speed ? multiply_cycles : 0));
  rtx a = XEXP (x, 0), b = XEXP (x, 1);
  bool widening = extension_p (a) && (extension_p (b) || CONST_INT_P (b));

  if (GET_MODE_SIZE (mode) <= UNITS_PER_WORD)
    return one + (CONST_INT_P (b) ? immediate_cost (b, mode, MULT, speed) : 0);
  if (mode == SImode && widening)
    return one + (CONST_INT_P (b) ? COSTS_N_INSNS (1) : 0);
  if (mode == SImode)
    return speed ? 3 * one + COSTS_N_INSNS (2) : COSTS_N_INSNS (7);
  if (widening)
    return speed ? 4 * one + COSTS_N_INSNS (14) : COSTS_N_INSNS (7);
  return COSTS_N_INSNS (speed ? 90 : 14);
}

static int
divide_cost (machine_mode mode, bool speed)
{
  int words = CEIL (GET_MODE_SIZE (mode), UNITS_PER_WORD);
  if (speed)
    return COSTS_N_INSNS (words == 1 ? 45 : words == 2 ? 100 : 320);
  return COSTS_N_INSNS (words == 1 ? 6 : words == 2 ? 6 : 14);
}

/* If X, the first operand of a 32-bit CODE, is joined in by a 16-bit
   instruction, return the value that is.  */

static rtx
joined_part (rtx x)
{
  if (GET_CODE (x) == ASHIFT && XEXP (x, 1) == GEN_INT (16))
    x = XEXP (x, 0);
  else if (GET_CODE (x) != ZERO_EXTEND)
    return NULL_RTX;
  return GET_CODE (x) == ZERO_EXTEND ? XEXP (x, 0) : x;
}

/* Implement TARGET_RTX_COSTS.  */

bool
cr16_rtx_costs (rtx x, machine_mode mode, int outer, int, int *total,
		bool speed)
{
  rtx_code code = GET_CODE (x);
  int pairs = MAX (1, GET_MODE_SIZE (mode) / 4);
  auto operand_cost
      = [=] (rtx operand) { return rtx_cost (operand, mode, code, 0, speed); };

  if (FLOAT_MODE_P (mode) && (ARITHMETIC_P (x) || UNARY_P (x)))
    {
      *total = COSTS_N_INSNS (code == NEG || code == ABS ? 2 : speed ? 60 : 6);
      return false;
    }

  switch (code)
    {
    case CONST_INT:
    case CONST_DOUBLE:
    case CONST:
    case SYMBOL_REF:
    case LABEL_REF:
      if (outer == ASHIFT || outer == ASHIFTRT || outer == LSHIFTRT
	  || outer == ROTATE || outer == ROTATERT || outer == ZERO_EXTRACT
	  || outer == SIGN_EXTRACT)
	*total = 0;
      else
	*total = (immediate_cost (x, mode, outer, speed)
		  + (outer == SET ? COSTS_N_INSNS (pairs) : 0));
      return true;

    case MEM:
      *total = access_cost (x, true, speed);
      return true;

    case SET:
      mode = GET_MODE (SET_DEST (x));
      if (!MEM_P (SET_DEST (x)))
	*total = MAX (set_src_cost (SET_SRC (x), mode, speed),
		      COSTS_N_INSNS (MAX (1, GET_MODE_SIZE (mode) / 4)));
      else if (BINARY_P (SET_SRC (x)))
	*total = (access_cost (SET_DEST (x), false, speed)
		  + transfer_cost (mode, speed));
      else
	*total = access_cost (SET_DEST (x), !CONSTANT_P (SET_SRC (x)), speed);
      return true;

    case SUBREG:
    case TRUNCATE:
      *total = 0;
      return false;

    case SIGN_EXTEND:
    case ZERO_EXTEND:
      if (code == ZERO_EXTEND && mode == SImode && MEM_P (XEXP (x, 0)))
	{
	  *total = COSTS_N_INSNS (1);
	  return false;
	}
      *total = COSTS_N_INSNS (
	  exact_log2 (GET_MODE_SIZE (mode))
	  - exact_log2 (GET_MODE_SIZE (GET_MODE (XEXP (x, 0)))));
      return false;

    case AND:
    case IOR:
    case XOR:
      if (CONST_INT_P (XEXP (x, 1)) && SCALAR_INT_MODE_P (mode) && pairs == 1)
	{
	  *total
	      = (fetch_cost (cr16_logic_bytes (code, mode, XEXP (x, 1)), speed)
		 + operand_cost (XEXP (x, 0)));
	  return true;
	}
      /* Fall through.  */
    case PLUS:
      if (rtx part = mode == SImode && code != AND ? joined_part (XEXP (x, 0))
						   : NULL_RTX)
	{
	  bool carries = code == PLUS && GET_CODE (XEXP (x, 0)) == ZERO_EXTEND;
	  *total = (COSTS_N_INSNS (1 + carries) + operand_cost (part)
		    + operand_cost (XEXP (x, 1)));
	  return true;
	}
      /* Fall through.  */
    case MINUS:
    case NOT:
      if (pairs > 1)
	*total = COSTS_N_INSNS (code == PLUS ? 3 : 4);
      else if (mode == SImode && code == MINUS
	       && GET_CODE (XEXP (x, 1)) == ZERO_EXTEND)
	*total = COSTS_N_INSNS (1);
      else
	*total = fetch_cost (mode == SImode && code != PLUS ? 4 : 2, speed);
      return false;

    case NEG:
      /* The count of a right shift is stored negated.  */
      *total = (outer == ASHIFTRT || outer == LSHIFTRT
		    ? 0
		    : COSTS_N_INSNS (
			  1 + CEIL (GET_MODE_SIZE (mode), UNITS_PER_WORD)));
      return false;

    case ASHIFT:
    case ASHIFTRT:
    case LSHIFTRT:
      /* The high half of a product needs no shift.  */
      if (outer == TRUNCATE && GET_CODE (XEXP (x, 0)) == MULT)
	*total = 0;
      else if (pairs == 1)
	*total = COSTS_N_INSNS (1);
      else if (CONST_INT_P (XEXP (x, 1)))
	*total = COSTS_N_INSNS (INTVAL (XEXP (x, 1)) >= 32 ? 3 : 6);
      else
	*total = COSTS_N_INSNS (speed ? 16 : 8);
      return false;

    case ROTATE:
    case ROTATERT:
      *total = COSTS_N_INSNS (mode == SImode ? 4 : 2);
      return false;

    case MULT:
      *total = multiply_cost (x, mode, speed);
      for (int i = 0; i < 2; i++)
	if (!CONST_INT_P (XEXP (x, i)))
	  *total += operand_cost (
	      extension_p (XEXP (x, i)) ? XEXP (XEXP (x, i), 0) : XEXP (x, i));
      return true;

    case DIV:
    case UDIV:
    case MOD:
    case UMOD:
      *total = divide_cost (mode, speed);
      return true;

    case SIGN_EXTRACT:
    case ZERO_EXTRACT:
      *total = COSTS_N_INSNS (outer == EQ || outer == NE ? 0 : 2);
      return false;

    case IF_THEN_ELSE:
      *total = rtx_cost (XEXP (x, 0), VOIDmode, code, 0, speed);
      return true;

    default:
      if (!COMPARISON_P (x))
	return false;
      /* A compare, and a branch or a scond.  */
      mode = GET_MODE (XEXP (x, 0));
      *total = COSTS_N_INSNS (2)
	       + rtx_cost (XEXP (x, 1), mode, COMPARE, 1, speed);
      if (GET_CODE (XEXP (x, 0)) != AND)
	*total += rtx_cost (XEXP (x, 0), mode, code, 0, speed);
      return true;
    }
}

/* Implement TARGET_INSN_COST.  Unlike the default, it counts a store's address.  */

int
cr16_insn_cost (rtx_insn *insn, bool speed)
{
  rtx set = single_set (insn);
  return set ? set_rtx_cost (set, speed)
	     : pattern_cost (PATTERN (insn), speed);
}

/* Implement TARGET_ADDRESS_COST.  For speed, an absolute address counts as no
   dearer than a base register: cr16-loop-constants.cc offers one where it pays.  */

int
cr16_address_cost (rtx address, machine_mode mode, addr_space_t, bool speed)
{
  if (CONSTANT_P (address))
    return speed ? 0 : COSTS_N_INSNS (1);
  return (fetch_cost (cr16_address_bytes (address, mode, true), speed)
	  - COSTS_N_INSNS (1));
}

/* Implement TARGET_MEMORY_MOVE_COST, where a move between registers costs 2.  */

int
cr16_memory_move_cost (machine_mode mode, reg_class_t, bool)
{
  if (optimize_size)
    return 3;
  return 2 * CEIL (GET_MODE_BITSIZE (mode), CR16_BUS_BITS);
}

/* Implement TARGET_CASE_VALUES_THRESHOLD.  A table takes about as long as
   three levels of compares, and as many bytes as six cases.  */

unsigned
cr16_case_values_threshold (void)
{
  return 7;
}

/* True if LOOP has no call, and no branch but the one that ends it.  */

static bool
straight_loop_p (class loop *loop)
{
  basic_block *body = get_loop_body (loop);
  unsigned detours = 0;
  for (unsigned i = 0; i < loop->num_nodes; i++)
    {
      rtx_insn *insn;
      FOR_BB_INSNS (body[i], insn)
	detours += CALL_P (insn) || (JUMP_P (insn) && !simplejump_p (insn));
    }
  free (body);
  return detours <= 1;
}

/* Implement TARGET_LOOP_UNROLL_ADJUST.  Unless the user asks for unrolling, it
   is for loops so short that counting and branching take much of their time.
   An unknown count costs a compare for each copy on the way in.  */

unsigned
cr16_loop_unroll_adjust (unsigned times, class loop *loop)
{
  if (OPTION_SET_P (flag_unroll_loops) || flag_unroll_all_loops
      || loop->unroll)
    return times;
  if (!straight_loop_p (loop))
    return 1;
  const unsigned max_insns = 40, max_for_unknown_count = 4;
  if (!get_simple_loop_desc (loop)->const_iter)
    times = MIN (times, max_for_unknown_count);
  return MIN (times, max_insns / loop->ninsns);
}

/* Implement BRANCH_COST.  No sequence that avoids a branch beats one, but once
   registers are known, a move or two may be done early to save a jump.  */

int
cr16_branch_cost (void)
{
  return reload_completed ? 3 : 0;
}

/* A block of fewer pieces than this is filled without a call.  */

int
cr16_clear_ratio (bool speed)
{
  return speed ? 17 : 7;
}

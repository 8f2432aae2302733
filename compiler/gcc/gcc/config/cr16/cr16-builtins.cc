/* The built-in functions __delay_cycles, __lmbd and __halt.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "fold-const.h"
#include "langhooks.h"

enum builtin_code
{
  DELAY_CYCLES,
  LMBD,
  HALT,
  BUILTIN_COUNT
};

static GTY (()) tree builtin_decls[BUILTIN_COUNT];

static tree
define_builtin (builtin_code code, const char *name, tree type)
{
  tree decl
      = add_builtin_function (name, type, code, BUILT_IN_MD, NULL, NULL_TREE);
  TREE_NOTHROW (decl) = 1;
  builtin_decls[code] = decl;
  return decl;
}

/* Implement TARGET_INIT_BUILTINS.  */

void
cr16_init_builtins (void)
{
  /* The wide count lets us refuse one that is out of range.  */
  define_builtin (DELAY_CYCLES, "__delay_cycles",
		  build_function_type_list (
		      void_type_node, long_long_integer_type_node, NULL_TREE));

  tree lmbd_type
      = build_function_type_list (unsigned_type_node, long_unsigned_type_node,
				  unsigned_type_node, NULL_TREE);
  TREE_READONLY (define_builtin (LMBD, "__lmbd", lmbd_type)) = 1;

  tree halt_type = build_function_type_list (void_type_node, NULL_TREE);
  TREE_THIS_VOLATILE (define_builtin (HALT, "__halt", halt_type)) = 1;
}

/* Implement TARGET_BUILTIN_DECL.  */

tree
cr16_builtin_decl (unsigned code, bool)
{
  return code < BUILTIN_COUNT ? builtin_decls[code] : error_mark_node;
}

/* The position of the highest bit of VALUE that equals bit 0 of PATTERN, or 32
   if there is none.  */

static tree
leftmost_bit (tree value, tree pattern)
{
  tree wide = long_unsigned_type_node;
  tree narrow = unsigned_type_node;
  tree one = build_one_cst (wide);

  /* All ones when the search is for a zero.  */
  tree flip = fold_build2 (
      MINUS_EXPR, wide,
      fold_build2 (BIT_AND_EXPR, wide, fold_convert (wide, pattern), one),
      one);
  tree bits = save_expr (
      fold_build2 (BIT_XOR_EXPR, wide, fold_convert (wide, value), flip));
  tree zeros
      = build_call_expr (builtin_decl_explicit (BUILT_IN_CLZL), 1, bits);
  tree position = fold_build2 (MINUS_EXPR, narrow, build_int_cst (narrow, 31),
			       fold_convert (narrow, zeros));
  return fold_build3 (
      COND_EXPR, narrow,
      fold_build2 (NE_EXPR, boolean_type_node, bits, build_zero_cst (wide)),
      position, build_int_cst (narrow, 32));
}

/* Implement TARGET_FOLD_BUILTIN.  No call of __lmbd outlives gimplification.  */

tree
cr16_fold_builtin (tree decl, int count, tree *arguments, bool)
{
  if (DECL_MD_FUNCTION_CODE (decl) == LMBD && count == 2)
    return leftmost_bit (arguments[0], arguments[1]);
  return NULL_TREE;
}

/* Model cycles, as crsim counts them.  The loop is

	mov	$TURNS, counter
     1:	add	$-1, counter
	bcs	1b

   and goes on until it has taken one from zero.  */

static const unsigned taken_branch_cycles = 3;
static const unsigned cycles_per_turn = 1 + taken_branch_cycles;
static const unsigned last_turn_cycles = 2;

/* Up to this, branches and nops take no more bytes than the loop would.  */
static const unsigned max_unrolled_cycles = 12;
static const unsigned HOST_WIDE_INT max_word_loop_cycles
    = 0xffff * (unsigned HOST_WIDE_INT) cycles_per_turn;

static void
expand_delay (tree call)
{
  tree count = CALL_EXPR_ARG (call, 0);
  if (!tree_fits_uhwi_p (count) || tree_to_uhwi (count) > 0xffffffff)
    {
      error_at (EXPR_LOCATION (call), "%<__delay_cycles%> needs a constant "
				      "from 0 to 4294967295");
      return;
    }

  unsigned HOST_WIDE_INT cycles = tree_to_uhwi (count);
  rtx operand = gen_int_mode (cycles, SImode);
  emit_insn (cycles <= max_unrolled_cycles ? gen_cr16_delay (operand)
	     : cycles <= max_word_loop_cycles
		 ? gen_cr16_delay_loophi (operand)
		 : gen_cr16_delay_loopsi (operand));
}

/* Implement TARGET_EXPAND_BUILTIN.  */

rtx
cr16_expand_builtin (tree call, rtx, rtx, machine_mode, int)
{
  if (DECL_MD_FUNCTION_CODE (get_callee_fndecl (call)) == DELAY_CYCLES)
    expand_delay (call);
  else
    {
      gcc_assert (DECL_MD_FUNCTION_CODE (get_callee_fndecl (call)) == HALT);
      expand_asm_reg_clobber_mem_blockage (HARD_REG_SET ());
      emit_insn (gen_cr16_halt ());
      emit_barrier ();
    }
  return const0_rtx;
}

/* The cycles of the loop that counts COUNTER down from TURNS.  */

static uint64_t
loop_cycles (rtx counter, uint64_t turns)
{
  machine_mode mode = GET_MODE (counter);
  int bytes = cr16_immediate_bytes (mode == HImode ? "movw" : "movd",
				    gen_int_mode (turns, mode));
  return (CEIL (bytes, CR16_BUS_BITS / BITS_PER_UNIT) + turns * cycles_per_turn
	  + last_turn_cycles);
}

/* Write code that takes exactly CYCLES.  It loops if it has a COUNTER.  */

const char *
cr16_emit_delay (uint32_t cycles, rtx counter)
{
  if (counter)
    {
      machine_mode mode = GET_MODE (counter);
      uint32_t turns = cycles / cycles_per_turn;
      while (loop_cycles (counter, turns) > cycles)
	turns--;

      cr16_emit_move (counter, gen_int_mode (turns, mode));
      cr16_emit_add (counter, constm1_rtx);
      cr16_emit ("bcs\t.-2");
      cycles -= loop_cycles (counter, turns);
    }

  for (; cycles >= taken_branch_cycles; cycles -= taken_branch_cycles)
    cr16_emit ("br\t.+2");
  for (; cycles > 0; cycles--)
    cr16_emit ("nop");
  return "";
}

/* Write code that stops for good.  A non-maskable interrupt ends a wait.  */

const char *
cr16_emit_halt (void)
{
  cr16_emit ("di");
  cr16_emit ("nop");
  cr16_emit ("wait");
  return cr16_emit ("br\t.-2");
}

#include "gt-cr16-builtins.h"

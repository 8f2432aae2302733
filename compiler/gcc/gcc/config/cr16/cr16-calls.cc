/* The calling convention of the CR16C (manual 5.1), and its library calls.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "calls.h"
#include "stor-layout.h"
#include "optabs-libfuncs.h"

static const int argument_regs = 4;

/* Implement INIT_CUMULATIVE_ARGS.  A variadic function takes even its named
   arguments on the stack.  */

void
cr16_init_cumulative_args (CUMULATIVE_ARGS *cum, const_tree fntype)
{
  cum->used_regs = fntype && stdarg_p (fntype) ? argument_regs : 0;
}

/* True if an object of TYPE that starts at bit START of a register pair has
   a scalar member that lies in both registers.  */

static bool
member_split_p (const_tree type, HOST_WIDE_INT start)
{
  HOST_WIDE_INT bits = int_size_in_bytes (type) * BITS_PER_UNIT;
  if (start >= BITS_PER_WORD || start + bits <= BITS_PER_WORD)
    return false;

  if (TREE_CODE (type) == ARRAY_TYPE)
    {
      HOST_WIDE_INT step
	  = int_size_in_bytes (TREE_TYPE (type)) * BITS_PER_UNIT;
      return member_split_p (TREE_TYPE (type),
			     start + (BITS_PER_WORD - start) / step * step);
    }
  if (!RECORD_OR_UNION_TYPE_P (type))
    return true;

  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    {
      if (TREE_CODE (field) != FIELD_DECL || !DECL_SIZE (field))
	continue;
      HOST_WIDE_INT first = start + int_bit_position (field);
      HOST_WIDE_INT end = first + tree_to_shwi (DECL_SIZE (field));
      if (first >= BITS_PER_WORD || end <= BITS_PER_WORD)
	continue;
      if (DECL_BIT_FIELD_TYPE (field)
	      ? DECL_NAME (field) != NULL_TREE
	      : member_split_p (TREE_TYPE (field), first))
	return true;
    }
  return false;
}

/* How many registers ARG takes, or 0 if it goes on the stack (5.1.3).  */

static int
regs_for_argument (const CUMULATIVE_ARGS *cum, const function_arg_info &arg)
{
  HOST_WIDE_INT bytes = arg.promoted_size_in_bytes ();

  if (arg.aggregate_type_p ())
    {
      if (!IN_RANGE (bytes, 1, 4)
	  || TYPE_ALIGN (TYPE_MAIN_VARIANT (arg.type)) < BITS_PER_WORD
	  || member_split_p (arg.type, 0))
	return 0;
    }
  else if (arg.mode == BLKmode || bytes <= 0)
    return 0;

  HOST_WIDE_INT regs = CEIL (bytes, UNITS_PER_WORD);
  return cum->used_regs + regs <= argument_regs ? regs : 0;
}

/* Implement TARGET_FUNCTION_ARG.  */

rtx
cr16_function_arg (cumulative_args_t cum_v, const function_arg_info &arg)
{
  CUMULATIVE_ARGS *cum = get_cumulative_args (cum_v);
  if (arg.end_marker_p () || !regs_for_argument (cum, arg))
    return NULL_RTX;
  return gen_rtx_REG (arg.mode, FIRST_ARG_REGNUM + cum->used_regs);
}

/* Implement TARGET_FUNCTION_ARG_ADVANCE.  An argument on the stack leaves
   the free registers to later ones (5.1.4).  */

void
cr16_function_arg_advance (cumulative_args_t cum_v,
			   const function_arg_info &arg)
{
  CUMULATIVE_ARGS *cum = get_cumulative_args (cum_v);
  cum->used_regs += regs_for_argument (cum, arg);
}

/* Implement TARGET_RETURN_IN_MEMORY.  Every structure and union does, however
   small (5.1.5).  */

bool
cr16_return_in_memory (const_tree type, const_tree)
{
  return (AGGREGATE_TYPE_P (type) || TYPE_MODE (type) == BLKmode
	  || !IN_RANGE (int_size_in_bytes (type), 0, 8));
}

/* Implement TARGET_FUNCTION_OK_FOR_SIBCALL.  */

bool
cr16_function_ok_for_sibcall (tree decl, tree call)
{
  /* The epilogue would restore r12 over the static chain.  */
  if (CALL_EXPR_STATIC_CHAIN (call) || !cr16_plain_function_p ()
      || !cr16_base_allows_sibcall_p (decl))
    return false;
  /* With (r1,r0) taken too, no register may be left for the target.  */
  return decl || VOID_TYPE_P (TREE_TYPE (call))
	 || !aggregate_value_p (TREE_TYPE (call), call);
}

/* Return a valid form of MEM, the first operand of a call.  */

rtx
cr16_call_target (rtx mem)
{
  rtx address = XEXP (mem, 0);

  if (SYMBOL_REF_P (address) && cr16_handler_p (SYMBOL_REF_DECL (address)))
    error_at (curr_insn_location (),
	      "handler %qD cannot be called: it returns with %<retx%>",
	      SYMBOL_REF_DECL (address));
  if (call_target_operand (address, Pmode))
    return mem;
  return replace_equiv_address_nv (mem, force_reg (Pmode, address));
}

/* Implement TARGET_INIT_LIBFUNCS (4.4).  The others have GCC's usual names.  */

void
cr16_init_libfuncs (void)
{
  set_optab_libfunc (sdiv_optab, HImode, "_fast_quo");
  set_optab_libfunc (udiv_optab, HImode, "_fast_uquo");
  set_optab_libfunc (smod_optab, HImode, "_fast_rem");
  set_optab_libfunc (umod_optab, HImode, "_fast_urem");
  set_optab_libfunc (sdivmod_optab, HImode, "__divrem16");
  set_optab_libfunc (udivmod_optab, HImode, "__udivrem16");
  set_optab_libfunc (sdivmod_optab, SImode, "__divrem32");
  set_optab_libfunc (udivmod_optab, SImode, "__udivrem32");
  set_optab_libfunc (sdivmod_optab, DImode, "__divmoddi4");
  set_optab_libfunc (udivmod_optab, DImode, "__udivmoddi4");

  /* Otherwise atomic_flag would quietly be a plain load and store.  */
  init_sync_libfuncs (8);
}

/* Implement TARGET_EXPAND_DIVMOD_LIBFUNC.  */

void
cr16_expand_divmod_libfunc (rtx routine, machine_mode mode, rtx dividend,
			    rtx divisor, rtx *quotient, rtx *remainder)
{
  if (mode == DImode)
    {
      *remainder = assign_stack_temp (mode, GET_MODE_SIZE (mode));
      *quotient = emit_library_call_value (routine, NULL_RTX, LCT_NORMAL, mode,
					   dividend, mode, divisor, mode,
					   XEXP (*remainder, 0), Pmode);
      return;
    }

  if (CONST_INT_P (divisor) && cr16_inline_for_speed_p ())
    {
      bool is_unsigned = routine == optab_libfunc (udivmod_optab, mode);
      dividend = force_reg (mode, dividend);
      *quotient = expand_divmod (0, TRUNC_DIV_EXPR, mode, dividend, divisor,
				 NULL_RTX, is_unsigned);
      *remainder = cr16_binary (
	  MINUS, dividend,
	  expand_mult (mode, *quotient, divisor, NULL_RTX, is_unsigned));
      return;
    }

  machine_mode both_mode = GET_MODE_2XWIDER_MODE (mode).require ();
  rtx both
      = emit_library_call_value (routine, gen_reg_rtx (both_mode), LCT_CONST,
				 both_mode, dividend, mode, divisor, mode);
  *quotient = simplify_gen_subreg (mode, both, both_mode, 0);
  *remainder
      = simplify_gen_subreg (mode, both, both_mode, GET_MODE_SIZE (mode));
}

/* Implement TARGET_TRAMPOLINE_INIT.  No scratch pair is free at every call,
   so the static chain is in r12, and a nested function starts by saving it.
   The trampoline does that first instruction's work and enters at the second:

	push	$2,r12,ra
	movd	$chain,(r12)
	movd	$function+2@c,(ra)
	jump	(ra)  */

void
cr16_trampoline_init (rtx trampoline, tree function, rtx chain)
{
  rtx entry = copy_to_mode_reg (
      Pmode, plus_constant (Pmode, XEXP (DECL_RTL (function), 0), 1));
  chain = copy_to_mode_reg (Pmode, chain);

  const rtx words[]
      = { GEN_INT (0x019c),	GEN_INT (0x007c), cr16_half (chain, 1),
	  cr16_half (chain, 0), GEN_INT (0x007e), cr16_half (entry, 1),
	  cr16_half (entry, 0), GEN_INT (0x0aee) };
  for (unsigned i = 0; i < ARRAY_SIZE (words); i++)
    emit_move_insn (adjust_address (trampoline, HImode, 2 * i), words[i]);
}

/* Implement TARGET_TRAMPOLINE_ADJUST_ADDRESS.  */

rtx
cr16_trampoline_adjust_address (rtx address)
{
  return cr16_binary (LSHIFTRT, force_reg (Pmode, address), const1_rtx);
}

/* Implement TARGET_ASM_CAN_OUTPUT_MI_THUNK.  Reading the virtual table takes a
   free pair, which only a variadic function is sure to have.  */

bool
cr16_can_output_thunk_p (const_tree, HOST_WIDE_INT, HOST_WIDE_INT vcall_offset,
			 const_tree function)
{
  return vcall_offset == 0 || stdarg_p (TREE_TYPE (function));
}

/* Implement TARGET_ASM_OUTPUT_MI_THUNK.  */

void
cr16_output_thunk (FILE *file, tree thunk, HOST_WIDE_INT delta,
		   HOST_WIDE_INT vcall_offset, tree function)
{
  reload_completed = epilogue_completed = 1;
  emit_note (NOTE_INSN_PROLOGUE_END);

  rtx object = gen_rtx_REG (Pmode, FIRST_ARG_REGNUM);
  rtx slot = (stdarg_p (TREE_TYPE (function))
		  ? gen_rtx_MEM (Pmode, stack_pointer_rtx)
		  : NULL_RTX);
  if (slot)
    emit_move_insn (object, slot);
  if (delta)
    emit_insn (gen_addsi3 (object, object, GEN_INT (delta)));
  if (vcall_offset)
    {
      rtx offset = gen_rtx_REG (Pmode, FIRST_ARG_REGNUM + 2);
      emit_move_insn (offset, gen_rtx_MEM (Pmode, object));
      emit_insn (gen_addsi3 (offset, offset, GEN_INT (vcall_offset)));
      emit_move_insn (offset, gen_rtx_MEM (Pmode, offset));
      emit_insn (gen_addsi3 (object, object, offset));
    }
  if (slot)
    emit_move_insn (slot, object);

  assemble_external (function);
  rtx target = gen_rtx_MEM (FUNCTION_MODE, XEXP (DECL_RTL (function), 0));
  SIBLING_CALL_P (emit_call_insn (gen_sibcall (target, const0_rtx))) = 1;

  const char *name = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (thunk));
  rtx_insn *insns = get_insns ();
  shorten_branches (insns);
  assemble_start_function (thunk, name);
  final_start_function (insns, file, 1);
  final (insns, file, 1);
  final_end_function ();
  assemble_end_function (thunk, name);
  reload_completed = epilogue_completed = 0;
}

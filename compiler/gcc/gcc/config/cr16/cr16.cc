/* Options, registers and the target hooks of the CR16C and CR16CPlus.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "opts.h"
#include "builtins.h"
#include "calls.h"

#include "target-def.h"

/* Implement TARGET_OPTION_OVERRIDE.  */

static void
cr16_option_override (void)
{
  if (cr16_data_model == CR16_MODEL_FAR && !TARGET_CR16CPLUS)
    error ("%<-mdata-model=far%> needs %<-mcr16cplus%>: "
	   "the CR16C addresses only 16 MB");
  if (flag_pic)
    error ("position-independent code is not supported");

  /* Only CR16CPlus stalls.  */
  if (!TARGET_CR16CPLUS)
    flag_schedule_insns_after_reload = 0;
  flag_reorder_blocks_and_partition = 0;

  SET_OPTION_IF_UNSET (&global_options, &global_options_set, TARGET_BACKTRACE,
		       optimize_debug);

  /* A view is numbered by comparing addresses, which relaxation changes.  */
  SET_OPTION_IF_UNSET (&global_options, &global_options_set,
		       debug_variable_location_views, 0);

  /* Otherwise the allocator ties a result to its first operand only when the
     constraint names exactly the pseudo's preferred class, and "r" does not.  */
  SET_OPTION_IF_UNSET (&global_options, &global_options_set,
		       param_ira_consider_dup_in_all_alts, 0);

  cr16_init_section_naming ();
  init_machine_status = cr16_init_machine_status;
}

#undef TARGET_OPTION_OVERRIDE
#define TARGET_OPTION_OVERRIDE cr16_option_override

/* Implement TARGET_CONDITIONAL_REGISTER_USAGE.  It also runs after each
   global register variable.  */

static void
cr16_conditional_register_usage (void)
{
  static bool refused;

  for (unsigned regno = 0; regno < SP_REGNUM && !refused; regno++)
    if (fixed_regs[regno]
	&& (regno <= LAST_SCRATCH_REGNUM || regno >= RA_REGNUM))
      {
	refused = true;
	error ("%qs cannot be reserved, since calls overwrite it; "
	       "choose among %<r7%> to %<r13%>",
	       regno < RA_REGNUM ? reg_names[regno] : "ra");
      }

  if (TARGET_SMALL_DATA)
    {
      if (fixed_regs[SMALL_DATA_REGNUM] && !refused)
	{
	  refused = true;
	  error (
	      "%<r12%> cannot be reserved, since %<-msmall-data%> needs it");
	}
      for (unsigned half = 0; half < 2; half++)
	fixed_regs[SMALL_DATA_REGNUM + half]
	    = call_used_regs[SMALL_DATA_REGNUM + half] = 1;
    }

  for (unsigned regno : { R12_REGNUM, R13_REGNUM })
    fixed_regs[regno + 1] |= fixed_regs[regno];
}

#undef TARGET_CONDITIONAL_REGISTER_USAGE
#define TARGET_CONDITIONAL_REGISTER_USAGE cr16_conditional_register_usage

/* Implement TARGET_HARD_REGNO_MODE_OK.  No value spans r11 and r12.  */

static bool
cr16_hard_regno_mode_ok (unsigned regno, machine_mode mode)
{
  if (regno == FLAGS_REGNUM || GET_MODE_CLASS (mode) == MODE_CC)
    return regno == FLAGS_REGNUM && mode == CCmode;
  if (cr16_wide_regno_p (regno))
    return regno % 2 == 0 && GET_MODE_SIZE (mode) <= 4;
  return regno + CEIL (GET_MODE_SIZE (mode), UNITS_PER_WORD) <= R12_REGNUM;
}

#undef TARGET_HARD_REGNO_MODE_OK
#define TARGET_HARD_REGNO_MODE_OK cr16_hard_regno_mode_ok

/* Implement TARGET_HARD_REGNO_NREGS.  */

static unsigned
cr16_hard_regno_nregs (unsigned regno, machine_mode mode)
{
  return regno == FLAGS_REGNUM ? 1
			       : CEIL (GET_MODE_SIZE (mode), UNITS_PER_WORD);
}

#undef TARGET_HARD_REGNO_NREGS
#define TARGET_HARD_REGNO_NREGS cr16_hard_regno_nregs

/* Implement ADJUST_REG_ALLOC_ORDER.  Registers are taken upward, so that one
   push saves them.  A function that calls others has saved ra anyway.  */

void
cr16_adjust_reg_alloc_order (void)
{
  int *next = reg_alloc_order;
  auto take = [&next] (int first, int last)
    {
      while (first <= last)
	*next++ = first++;
    };
  bool ra_is_free = !leaf_function_p ();

  take (R0_REGNUM, LAST_SCRATCH_REGNUM);
  if (ra_is_free)
    take (RA_REGNUM, RA_REGNUM + 1);
  take (LAST_SCRATCH_REGNUM + 1, R12_REGNUM + 1);
  if (!ra_is_free)
    take (RA_REGNUM, RA_REGNUM + 1);
  take (R13_REGNUM, R13_REGNUM + 1);
}

/* Implement HARD_REGNO_RENAME_OK.  */

bool
cr16_hard_regno_rename_ok (unsigned regno)
{
  return cr16_may_clobber_p (regno);
}

#undef TARGET_HARD_REGNO_SCRATCH_OK
#define TARGET_HARD_REGNO_SCRATCH_OK cr16_hard_regno_rename_ok

/* Implement TARGET_DWARF_REGISTER_SPAN.  To DWARF, r12 is one register.  */

static rtx
cr16_dwarf_register_span (rtx reg)
{
  if (!cr16_wide_regno_p (REGNO (reg)) || REG_NREGS (reg) == 1)
    return NULL_RTX;
  return gen_rtx_PARALLEL (VOIDmode, gen_rtvec (1, reg));
}

#undef TARGET_DWARF_REGISTER_SPAN
#define TARGET_DWARF_REGISTER_SPAN cr16_dwarf_register_span

/* True until the insns that exist only for combine's sake have been split.  */

bool
cr16_before_split_p (void)
{
  return (can_create_pseudo_p ()
	  && !(cfun->curr_properties & PROP_rtl_split_insns));
}

/* True if a long sequence should take the place of a library call.  */

bool
cr16_inline_for_speed_p (void)
{
  return optimize && optimize_insn_for_speed_p ();
}

/* Implement DATA_ALIGNMENT.  Character arrays start on a word (manual 5.2).  */

unsigned
cr16_data_alignment (const_tree type, unsigned align)
{
  if (TREE_CODE (type) == ARRAY_TYPE && TYPE_MODE (TREE_TYPE (type)) == QImode
      && INTEGRAL_TYPE_P (TREE_TYPE (type)))
    return MAX (align, BITS_PER_WORD);
  return align;
}

#undef TARGET_CONSTANT_ALIGNMENT
#define TARGET_CONSTANT_ALIGNMENT constant_alignment_word_strings

/* Addresses.  */

static bool
cr16_legitimate_address_p (machine_mode, rtx x, bool strict, code_helper)
{
  return cr16_valid_address_p (x, strict);
}

static bool
cr16_zero_address_valid (addr_space_t)
{
  return true;
}

#undef TARGET_LEGITIMATE_ADDRESS_P
#define TARGET_LEGITIMATE_ADDRESS_P cr16_legitimate_address_p
#undef TARGET_LEGITIMIZE_ADDRESS
#define TARGET_LEGITIMIZE_ADDRESS cr16_legitimize_address
#undef TARGET_LEGITIMATE_CONSTANT_P
#define TARGET_LEGITIMATE_CONSTANT_P cr16_legitimate_constant_p
#undef TARGET_CANNOT_FORCE_CONST_MEM
#define TARGET_CANNOT_FORCE_CONST_MEM cr16_cannot_force_const_mem
#undef TARGET_ADDR_SPACE_ZERO_ADDRESS_VALID
#define TARGET_ADDR_SPACE_ZERO_ADDRESS_VALID cr16_zero_address_valid
#undef TARGET_ENCODE_SECTION_INFO
#define TARGET_ENCODE_SECTION_INFO cr16_encode_section_info
#undef TARGET_CONST_NOT_OK_FOR_DEBUG_P
#define TARGET_CONST_NOT_OK_FOR_DEBUG_P cr16_unfit_for_debug_p

/* Implement TARGET_CONST_NOT_OK_FOR_DEBUG_P.  DWARF would give a function
   pointer's value unhalved.  */

static bool
cr16_unfit_for_debug_p (rtx x)
{
  return GET_CODE (x) == UNSPEC || cr16_code_address_p (x);
}

/* Calls.  */

static rtx
cr16_libcall_value (machine_mode mode, const_rtx)
{
  return gen_rtx_REG (mode, R0_REGNUM);
}

static rtx
cr16_function_value (const_tree type, const_tree, bool)
{
  return gen_rtx_REG (TYPE_MODE (type), R0_REGNUM);
}

static bool
cr16_function_value_regno_p (unsigned regno)
{
  return regno == R0_REGNUM;
}

static rtx
cr16_struct_value_rtx (tree, int)
{
  return gen_rtx_REG (Pmode, R0_REGNUM);
}

static bool
cr16_has_frame_p (void)
{
  return !cr16_naked_p (current_function_decl);
}

static bool
cr16_warn_func_return (tree decl)
{
  return !cr16_naked_p (decl);
}

/* Implement TARGET_SET_UP_BY_PROLOGUE.  Code that uses ra needs it saved.  */

static void
cr16_set_up_by_prologue (hard_reg_set_container *regs)
{
  add_to_hard_reg_set (&regs->set, Pmode, RA_REGNUM);
  if (cr16_must_load_base_p ())
    add_to_hard_reg_set (&regs->set, Pmode, SMALL_DATA_REGNUM);
}

/* Implement TARGET_EXTRA_LIVE_ON_ENTRY.  Of each address that a function is
   given, data flow by itself takes only the low half to have a value.  */

static void
cr16_extra_live_on_entry (bitmap regs)
{
  for (int regno : { R0_REGNUM, R12_REGNUM, RA_REGNUM })
    if (bitmap_bit_p (regs, regno))
      bitmap_set_bit (regs, regno + 1);
}

#undef TARGET_EXTRA_LIVE_ON_ENTRY
#define TARGET_EXTRA_LIVE_ON_ENTRY cr16_extra_live_on_entry
#undef TARGET_FUNCTION_ARG
#define TARGET_FUNCTION_ARG cr16_function_arg
#undef TARGET_FUNCTION_ARG_ADVANCE
#define TARGET_FUNCTION_ARG_ADVANCE cr16_function_arg_advance
#undef TARGET_MUST_PASS_IN_STACK
#define TARGET_MUST_PASS_IN_STACK must_pass_in_stack_var_size
#undef TARGET_FUNCTION_VALUE
#define TARGET_FUNCTION_VALUE cr16_function_value
#undef TARGET_LIBCALL_VALUE
#define TARGET_LIBCALL_VALUE cr16_libcall_value
#undef TARGET_FUNCTION_VALUE_REGNO_P
#define TARGET_FUNCTION_VALUE_REGNO_P cr16_function_value_regno_p
#undef TARGET_RETURN_IN_MEMORY
#define TARGET_RETURN_IN_MEMORY cr16_return_in_memory
#undef TARGET_STRUCT_VALUE_RTX
#define TARGET_STRUCT_VALUE_RTX cr16_struct_value_rtx
#undef TARGET_OMIT_STRUCT_RETURN_REG
#define TARGET_OMIT_STRUCT_RETURN_REG true
#undef TARGET_FUNCTION_OK_FOR_SIBCALL
#define TARGET_FUNCTION_OK_FOR_SIBCALL cr16_function_ok_for_sibcall
#undef TARGET_CALL_FUSAGE_CONTAINS_NON_CALLEE_CLOBBERS
#define TARGET_CALL_FUSAGE_CONTAINS_NON_CALLEE_CLOBBERS true
#undef TARGET_INIT_LIBFUNCS
#define TARGET_INIT_LIBFUNCS cr16_init_libfuncs
#undef TARGET_EXPAND_DIVMOD_LIBFUNC
#define TARGET_EXPAND_DIVMOD_LIBFUNC cr16_expand_divmod_libfunc
#undef TARGET_ASM_CAN_OUTPUT_MI_THUNK
#define TARGET_ASM_CAN_OUTPUT_MI_THUNK cr16_can_output_thunk_p
#undef TARGET_ASM_OUTPUT_MI_THUNK
#define TARGET_ASM_OUTPUT_MI_THUNK cr16_output_thunk
#undef TARGET_TRAMPOLINE_INIT
#define TARGET_TRAMPOLINE_INIT cr16_trampoline_init
#undef TARGET_TRAMPOLINE_ADJUST_ADDRESS
#define TARGET_TRAMPOLINE_ADJUST_ADDRESS cr16_trampoline_adjust_address
#undef TARGET_COMPUTE_FRAME_LAYOUT
#define TARGET_COMPUTE_FRAME_LAYOUT cr16_compute_frame_layout
#undef TARGET_ALLOCATE_STACK_SLOTS_FOR_ARGS
#define TARGET_ALLOCATE_STACK_SLOTS_FOR_ARGS cr16_has_frame_p
#undef TARGET_WARN_FUNC_RETURN
#define TARGET_WARN_FUNC_RETURN cr16_warn_func_return
#undef TARGET_SET_UP_BY_PROLOGUE
#define TARGET_SET_UP_BY_PROLOGUE cr16_set_up_by_prologue
#undef TARGET_HAVE_SPECULATION_SAFE_VALUE
#define TARGET_HAVE_SPECULATION_SAFE_VALUE speculation_safe_value_not_needed

/* Attributes.  */

static const scoped_attribute_specs *const cr16_attribute_tables[]
    = { &cr16_attribute_table };

#undef TARGET_ATTRIBUTE_TABLE
#define TARGET_ATTRIBUTE_TABLE cr16_attribute_tables
#undef TARGET_INSERT_ATTRIBUTES
#define TARGET_INSERT_ATTRIBUTES cr16_insert_attributes
#undef TARGET_MANGLE_DECL_ASSEMBLER_NAME
#define TARGET_MANGLE_DECL_ASSEMBLER_NAME cr16_assembler_name
#undef TARGET_SET_CURRENT_FUNCTION
#define TARGET_SET_CURRENT_FUNCTION cr16_check_function

/* Built-in functions.  */

#undef TARGET_INIT_BUILTINS
#define TARGET_INIT_BUILTINS cr16_init_builtins
#undef TARGET_BUILTIN_DECL
#define TARGET_BUILTIN_DECL cr16_builtin_decl
#undef TARGET_FOLD_BUILTIN
#define TARGET_FOLD_BUILTIN cr16_fold_builtin
#undef TARGET_EXPAND_BUILTIN
#define TARGET_EXPAND_BUILTIN cr16_expand_builtin

/* Costs.  */

#undef TARGET_RTX_COSTS
#define TARGET_RTX_COSTS cr16_rtx_costs
#undef TARGET_INSN_COST
#define TARGET_INSN_COST cr16_insn_cost
#undef TARGET_ADDRESS_COST
#define TARGET_ADDRESS_COST cr16_address_cost
#undef TARGET_MEMORY_MOVE_COST
#define TARGET_MEMORY_MOVE_COST cr16_memory_move_cost
#undef TARGET_CASE_VALUES_THRESHOLD
#define TARGET_CASE_VALUES_THRESHOLD cr16_case_values_threshold
#undef TARGET_LOOP_UNROLL_ADJUST
#define TARGET_LOOP_UNROLL_ADJUST cr16_loop_unroll_adjust
#undef TARGET_MACHINE_DEPENDENT_REORG
#define TARGET_MACHINE_DEPENDENT_REORG cr16_reorg
#undef TARGET_SLOW_UNALIGNED_ACCESS
#define TARGET_SLOW_UNALIGNED_ACCESS cr16_slow_unaligned_access

/* Implement TARGET_SLOW_UNALIGNED_ACCESS.  It costs one more transfer, which
   is less than any way around it.  */

static bool
cr16_slow_unaligned_access (machine_mode, unsigned)
{
  return false;
}

/* Output.  */

#undef TARGET_PRINT_OPERAND
#define TARGET_PRINT_OPERAND cr16_print_operand
#undef TARGET_PRINT_OPERAND_ADDRESS
#define TARGET_PRINT_OPERAND_ADDRESS cr16_print_address
#undef TARGET_ASM_OUTPUT_ADDR_CONST_EXTRA
#define TARGET_ASM_OUTPUT_ADDR_CONST_EXTRA cr16_output_based_distance
#undef TARGET_ASM_INTEGER
#define TARGET_ASM_INTEGER cr16_assemble_integer
#undef TARGET_ASM_ALIGNED_HI_OP
#define TARGET_ASM_ALIGNED_HI_OP "\t.word\t"
#undef TARGET_ASM_FILE_START
#define TARGET_ASM_FILE_START cr16_file_start
#undef TARGET_ASM_FILE_START_FILE_DIRECTIVE
#define TARGET_ASM_FILE_START_FILE_DIRECTIVE true
#undef TARGET_ASM_FILE_END
#define TARGET_ASM_FILE_END cr16_file_end
#undef TARGET_ASM_FUNCTION_PROLOGUE
#define TARGET_ASM_FUNCTION_PROLOGUE cr16_function_start
#undef TARGET_ASM_UNIQUE_SECTION
#define TARGET_ASM_UNIQUE_SECTION cr16_unique_section
#undef TARGET_ASM_SELECT_SECTION
#define TARGET_ASM_SELECT_SECTION cr16_select_section
#undef TARGET_ASM_SELECT_RTX_SECTION
#define TARGET_ASM_SELECT_RTX_SECTION cr16_select_rtx_section
#undef TARGET_ASM_FUNCTION_RODATA_SECTION
#define TARGET_ASM_FUNCTION_RODATA_SECTION cr16_function_rodata_section
#undef TARGET_SECTION_TYPE_FLAGS
#define TARGET_SECTION_TYPE_FLAGS cr16_section_type_flags
#undef TARGET_ASM_NAMED_SECTION
#define TARGET_ASM_NAMED_SECTION cr16_named_section
#undef TARGET_ASM_CONSTRUCTOR
#define TARGET_ASM_CONSTRUCTOR cr16_output_constructor
#undef TARGET_ASM_DESTRUCTOR
#define TARGET_ASM_DESTRUCTOR cr16_output_destructor
#undef TARGET_HAVE_CTORS_DTORS
#define TARGET_HAVE_CTORS_DTORS true

struct gcc_target targetm = TARGET_INITIALIZER;

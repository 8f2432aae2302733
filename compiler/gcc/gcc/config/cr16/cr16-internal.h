/* What the files of the CR16C back end call in each other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_INTERNAL_H
#define GCC_CR16_INTERNAL_H

/* cr16.cc */
extern bool cr16_before_split_p (void);
extern bool cr16_inline_for_speed_p (void);

/* True if hard register REGNO is one half of r12, r13, ra or sp.  */
inline bool
cr16_wide_regno_p (unsigned regno)
{
  return regno >= R12_REGNUM && regno < FLAGS_REGNUM;
}

/* cr16-attributes.cc */
extern const struct scoped_attribute_specs cr16_attribute_table;
extern bool cr16_has_attribute_p (const_tree, const char *);
extern bool cr16_handler_p (const_tree);
extern bool cr16_naked_p (const_tree);
extern bool cr16_plain_function_p (void);
extern void cr16_insert_attributes (tree, tree *);
extern tree cr16_assembler_name (tree, tree);
extern void cr16_check_function (tree);

/* cr16-addresses.cc */
#define CR16_SYMBOL_NEAR (SYMBOL_FLAG_MACH_DEP << 0)
#define CR16_SYMBOL_FAR (SYMBOL_FLAG_MACH_DEP << 1)
#define CR16_SYMBOL_BASED (SYMBOL_FLAG_MACH_DEP << 2)
extern cr16_model cr16_model_of (const_tree);
extern void cr16_encode_section_info (tree, rtx, int);
extern bool cr16_code_address_p (rtx);
extern bool cr16_near_address_p (rtx);
extern bool cr16_near_immediate_p (rtx);
extern bool cr16_legitimate_constant_p (machine_mode, rtx);
extern rtx cr16_legitimize_address (rtx, rtx, machine_mode);
extern bool cr16_valid_address_p (rtx, bool);
extern int cr16_address_bytes (rtx, machine_mode, bool);

struct cr16_address
{
  explicit cr16_address (rtx);
  bool indexed_absolute_p () const;

  rtx index;
  rtx base;
  rtx displacement;
};

/* cr16-placement.cc */
extern const char *cr16_cregister_region (const_tree);
extern bool cr16_valid_cregister_p (tree);
extern bool cr16_small_data_candidate_p (tree);
extern bool cr16_small_data_p (const_tree);
extern void cr16_finish_placed_variables (void);
extern const char *cr16_placed_section_name (const_tree, const char *);
extern bool cr16_placed_section_empty_p (const char *);

/* cr16-based.cc */
extern bool cr16_based_decl_p (const_tree);
extern bool cr16_based_symbol_p (rtx);
extern rtx cr16_based_target (rtx);
extern rtx cr16_based_address (rtx);
extern bool cr16_cannot_force_const_mem (machine_mode, rtx);
extern bool cr16_output_based_distance (FILE *, rtx);
extern bool cr16_must_load_base_p (void);
extern bool cr16_base_allows_sibcall_p (tree);
extern void cr16_load_base (void);
extern void cr16_check_base_register (void);

/* cr16-builtins.cc */
extern void cr16_init_builtins (void);
extern tree cr16_builtin_decl (unsigned, bool);
extern tree cr16_fold_builtin (tree, int, tree *, bool);
extern rtx cr16_expand_builtin (tree, rtx, rtx, machine_mode, int);
extern const char *cr16_emit_delay (uint32_t, rtx);
extern const char *cr16_emit_halt (void);

/* cr16-calls.cc */
#ifdef GCC_TARGET_H
extern rtx cr16_function_arg (cumulative_args_t, const function_arg_info &);
extern void cr16_function_arg_advance (cumulative_args_t,
				       const function_arg_info &);
#endif
extern bool cr16_return_in_memory (const_tree, const_tree);
extern bool cr16_function_ok_for_sibcall (tree, tree);
extern rtx cr16_call_target (rtx);
extern void cr16_init_libfuncs (void);
extern void cr16_expand_divmod_libfunc (rtx, machine_mode, rtx, rtx, rtx *,
					rtx *);
extern bool cr16_can_output_thunk_p (const_tree, HOST_WIDE_INT, HOST_WIDE_INT,
				     const_tree);
extern void cr16_output_thunk (FILE *, tree, HOST_WIDE_INT, HOST_WIDE_INT,
			       tree);
extern void cr16_trampoline_init (rtx, tree, rtx);
extern rtx cr16_trampoline_adjust_address (rtx);

/* cr16-frame.cc */
extern struct machine_function *cr16_init_machine_status (void);
extern void cr16_compute_frame_layout (void);
extern bool cr16_saves_may_change_p (void);
extern void cr16_update_saves (void);
extern void cr16_expand_prologue (void);
extern void cr16_expand_epilogue (bool);
extern bool cr16_may_clobber_p (unsigned);
extern bool cr16_first_visit_p (void);
extern void cr16_function_start (FILE *);

/* cr16-sections.cc */
extern void cr16_init_section_naming (void);
extern void cr16_unique_section (tree, int);
extern section *cr16_select_section (tree, int, unsigned HOST_WIDE_INT);
extern section *cr16_select_rtx_section (machine_mode, rtx,
					 unsigned HOST_WIDE_INT);
extern section *cr16_function_rodata_section (tree, bool);
extern unsigned cr16_section_type_flags (tree, const char *, int);
extern void cr16_named_section (const char *, unsigned, tree);
extern void cr16_output_constructor (rtx, int);
extern void cr16_output_destructor (rtx, int);

/* cr16-print.cc */
extern void cr16_print_operand (FILE *, rtx, int);
extern void cr16_print_address (FILE *, machine_mode, rtx);
extern bool cr16_assemble_integer (rtx, unsigned, int);
extern void cr16_file_start (void);
extern void cr16_file_end (void);

/* cr16-emit.cc */
extern int cr16_immediate_bytes (const char *, rtx);
extern const char *cr16_emit (const char *, rtx = nullptr, rtx = nullptr,
			      rtx = nullptr);
extern const char *cr16_emit_move (rtx, rtx);
extern const char *cr16_emit_add (rtx, rtx);
extern const char *cr16_emit_carry_chain (int, rtx *);
extern int cr16_logic_bytes (int, machine_mode, rtx);
extern const char *cr16_emit_logic (int, rtx, rtx);
extern const char *cr16_emit_shift (int, rtx, rtx);
extern const char *cr16_emit_bit (const char *, rtx, HOST_WIDE_INT);
extern const char *cr16_condition_name (int);
extern bool cr16_neighbour_test (int *, rtx *, machine_mode);
extern const char *cr16_emit_compare (rtx);
extern const char *cr16_emit_branch (const char *, rtx);
extern const char *cr16_emit_branch_on_zero (rtx_insn *, rtx, rtx);
extern const char *cr16_emit_return_if (const char *);
extern const char *cr16_emit_set_if (const char *, rtx);
extern const char *cr16_emit_dispatch (rtx, rtx);
extern const char *cr16_emit_call (rtx, bool);
extern const char *cr16_emit_register_list (const char *, rtx, int);

/* cr16-expand.cc */
extern rtx cr16_half (rtx, int);
extern rtx cr16_unary (int, rtx);
extern rtx cr16_binary (int, rtx, rtx);
extern bool cr16_valid_move_p (rtx *, machine_mode);
extern void cr16_split_pack (rtx, rtx, rtx);
extern void cr16_split_bit_branch (int, rtx, int, rtx);
extern void cr16_expand_high_shift (int, rtx, rtx, int);
extern void cr16_expand_rotate (rtx, rtx, int);
extern void cr16_expand_bswapsi (rtx, rtx);
extern bool cr16_outgoing_argument_p (rtx);
extern void cr16_expand_copy_loop (rtx, rtx, unsigned HOST_WIDE_INT);
extern void cr16_expand_casesi (rtx *);

/* cr16-multiply.cc */
extern rtx cr16_multiply_words (rtx, bool, rtx, bool);
extern void cr16_expand_mulsi3 (rtx, rtx, rtx);
extern void cr16_expand_wide_multiply (rtx, rtx, rtx, rtx, bool);
extern void cr16_expand_muldi3 (rtx, rtx, rtx);
extern void cr16_expand_mulsidi3 (rtx, rtx, rtx, bool);

/* cr16-long-long.cc */
extern rtx cr16_half_64 (rtx, int);
extern void cr16_set_64 (rtx, rtx, rtx);
extern void cr16_move_64 (rtx, rtx);
extern void cr16_expand_extend_64 (rtx, rtx, bool);
extern void cr16_expand_binary_64 (int, rtx, rtx, rtx);
extern void cr16_expand_shift_64 (int, rtx, rtx, rtx);
extern void cr16_expand_bswapdi (rtx, rtx);
extern void cr16_expand_branch_64 (int, rtx, rtx, rtx);

/* cr16-refine.cc, and the steps that it runs */
extern bool cr16_tracked_p (rtx);
extern bool cr16_replace_if_cheaper (rtx_insn *, rtx *, rtx);
extern bool cr16_replace_if_no_dearer (rtx_insn *, rtx *, rtx);
extern void cr16_reset_debug_insn (rtx_insn *);
extern rtx cr16_half_of_set (rtx, int);
extern void cr16_use_known_bits (void);
extern void cr16_use_demanded_bits (void);
extern void cr16_recolor (void);

/* cr16-peepholes.cc */
extern rtx cr16_joined_move (rtx *);
extern rtx cr16_folded_access (rtx *, int);
extern rtx cr16_memory_bit_test (rtx *);

/* cr16-flow.cc */
extern void cr16_reorg (void);

/* cr16-costs.cc */
extern unsigned cr16_case_values_threshold (void);
extern unsigned cr16_loop_unroll_adjust (unsigned, class loop *);
extern bool cr16_rtx_costs (rtx, machine_mode, int, int, int *, bool);
extern int cr16_insn_cost (rtx_insn *, bool);
extern int cr16_memory_move_cost (machine_mode, reg_class_t, bool);
extern int cr16_address_cost (rtx, machine_mode, addr_space_t, bool);

#endif

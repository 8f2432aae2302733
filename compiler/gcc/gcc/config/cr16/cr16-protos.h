/* What the rest of GCC calls in the CR16C back end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_PROTOS_H
#define GCC_CR16_PROTOS_H

extern void cr16_cpu_cpp_builtins (struct cpp_reader *);
extern void cr16_register_pragmas (void);
extern void (*cr16_pragma_attributes_hook) (tree, tree *);
extern void cr16_output_format_marks (FILE *);

extern unsigned cr16_data_alignment (const_tree, unsigned);
extern void cr16_adjust_reg_alloc_order (void);
extern bool cr16_hard_regno_rename_ok (unsigned);
extern HOST_WIDE_INT cr16_initial_elimination_offset (int);
extern bool cr16_epilogue_uses (unsigned);
extern rtx cr16_return_addr_rtx (int);
extern void cr16_init_cumulative_args (CUMULATIVE_ARGS *, const_tree);
extern int cr16_branch_cost (void);
extern int cr16_clear_ratio (bool);
extern scalar_int_mode cr16_case_vector_mode (int, int, rtx);
extern void cr16_output_case_distance (FILE *, rtx, int, int);
extern int cr16_emitted_bytes (rtx_insn *);
extern void cr16_output_common (FILE *, tree, const char *,
				unsigned HOST_WIDE_INT, unsigned);

class gimple_opt_pass;
class rtl_opt_pass;
namespace gcc
{
class context;
}

extern gimple_opt_pass *make_pass_cr16_divide (gcc::context *);
extern gimple_opt_pass *make_pass_cr16_loop_copies (gcc::context *);
extern gimple_opt_pass *make_pass_cr16_format_marks (gcc::context *);
extern gimple_opt_pass *make_pass_cr16_loop_exits (gcc::context *);
extern gimple_opt_pass *make_pass_cr16_tail_operators (gcc::context *);
extern gimple_opt_pass *make_pass_cr16_narrow (gcc::context *);
extern rtl_opt_pass *make_pass_cr16_copy_tails (gcc::context *);
extern rtl_opt_pass *make_pass_cr16_loop_constants (gcc::context *);
extern rtl_opt_pass *make_pass_cr16_refine (gcc::context *);
extern rtl_opt_pass *make_pass_cr16_memory_bits (gcc::context *);
extern rtl_opt_pass *make_pass_cr16_split_64 (gcc::context *);
extern rtl_opt_pass *make_pass_cr16_tail_libcalls (gcc::context *);

/* Kept apart so that changing it rebuilds the back end alone.  */
#if IN_TARGET_CODE
#include "config/cr16/cr16-internal.h"
#endif

#endif

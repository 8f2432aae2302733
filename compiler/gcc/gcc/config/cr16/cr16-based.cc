/* Variables that are reached from a base register.
   SPDX-License-Identifier: GPL-3.0-or-later

   The symbol of such a variable is no legitimate constant.  Its address is

     (plus base (const (unspec [symbol] UNSPEC_BASED)))

   where the unspec stands for "symbol - base symbol", which the linker works
   out and gives its shortest form.

   The base of a cregister region is an ordinary value, which a function loads
   when it needs it.  That of small data stays in r12.  The libraries use r12
   as they please, so only a function whose callers are all known may count on
   it; any other saves it and loads it.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cgraph.h"

static const char *const small_data_base = "*__SMALL_DATA_START";

/* True if DECL is a variable to be reached from a base register.  */

bool
cr16_based_decl_p (const_tree decl)
{
  return (VAR_P (decl)
	  && (cr16_cregister_region (decl)
	      || (TARGET_SMALL_DATA && cr16_small_data_p (decl))));
}

/* True if X is the symbol of such a variable, plus any offset.  */

bool
cr16_based_symbol_p (rtx x)
{
  rtx offset;
  split_const (x, &x, &offset);
  return SYMBOL_REF_P (x) && (SYMBOL_REF_FLAGS (x) & CR16_SYMBOL_BASED);
}

/* If X is a variable's distance from its base, plus any offset, return the
   variable's address plus that offset.  */

rtx
cr16_based_target (rtx x)
{
  rtx offset;
  split_const (x, &x, &offset);
  if (GET_CODE (x) == CONST)
    x = XEXP (x, 0);
  if (GET_CODE (x) != UNSPEC || XINT (x, 1) != UNSPEC_BASED)
    return NULL_RTX;
  return plus_constant (Pmode, XVECEXP (x, 0, 0), INTVAL (offset));
}

static const char *
base_name (rtx symbol)
{
  const char *region = cr16_cregister_region (SYMBOL_REF_DECL (symbol));
  if (!region)
    return small_data_base;
  /* GCC compares the names of symbols as pointers.  */
  return IDENTIFIER_POINTER (
      get_identifier (ACONCAT (("*__cregister_", region, NULL))));
}

/* A base may lie anywhere.  */

static rtx
base_symbol (const char *name)
{
  rtx symbol = gen_rtx_SYMBOL_REF (Pmode, name);
  SYMBOL_REF_FLAGS (symbol) = CR16_SYMBOL_FAR;
  return symbol;
}

static rtx
small_data_register ()
{
  return gen_rtx_REG (Pmode, SMALL_DATA_REGNUM);
}

/* Return a sum that is equal to X, which satisfies cr16_based_symbol_p.  */

rtx
cr16_based_address (rtx x)
{
  rtx symbol, offset;
  split_const (x, &symbol, &offset);

  const char *name = base_name (symbol);
  rtx base = (name == small_data_base ? small_data_register ()
				      : force_reg (Pmode, base_symbol (name)));
  rtx distance = gen_rtx_UNSPEC (Pmode, gen_rtvec (1, symbol), UNSPEC_BASED);
  return gen_rtx_PLUS (
      Pmode, base,
      plus_constant (Pmode, gen_rtx_CONST (Pmode, distance), INTVAL (offset)));
}

/* Implement TARGET_CANNOT_FORCE_CONST_MEM.  */

bool
cr16_cannot_force_const_mem (machine_mode, rtx x)
{
  return cr16_based_symbol_p (x) || cr16_based_target (x);
}

/* Implement TARGET_ASM_OUTPUT_ADDR_CONST_EXTRA.  */

bool
cr16_output_based_distance (FILE *file, rtx x)
{
  rtx symbol = cr16_based_target (x);
  if (!symbol)
    return false;

  output_addr_const (file, symbol);
  fputc ('-', file);
  assemble_name_raw (file, base_name (symbol));
  return true;
}

/* The functions compiled so far that work whatever r12 holds, by DECL_UID.  */
static hash_set<int_hash<unsigned, 0, -1u>> independent_functions;

/* True if only code that we compile calls function DECL.  */

static bool
inherits_base_p (tree decl)
{
  cgraph_node *node = cgraph_node::local_info_node (decl);
  return node && node->local && !cr16_handler_p (decl);
}

/* True if function DECL, which may be null, expects its caller to set r12.  */

static bool
expects_base_p (tree decl)
{
  return (decl && TREE_CODE (decl) == FUNCTION_DECL && inherits_base_p (decl)
	  && !independent_functions.contains (DECL_UID (decl)));
}

/* True if an insn of the current function passes TEST.  */

static bool
any_insn_p (bool (*test) (rtx_insn *))
{
  basic_block bb;
  rtx_insn *insn;

  FOR_EACH_BB_FN (bb, cfun)
    FOR_BB_INSNS (bb, insn)
      if (NONDEBUG_INSN_P (insn) && test (insn))
	return true;
  return false;
}

static bool
needs_base_p (rtx_insn *insn)
{
  if (reg_overlap_mentioned_p (small_data_register (), PATTERN (insn)))
    return true;
  if (!CALL_P (insn))
    return false;

  rtx target = XEXP (XEXP (get_call_rtx_from (insn), 0), 0);
  return SYMBOL_REF_P (target) && expects_base_p (SYMBOL_REF_DECL (target));
}

/* True if the current function must itself put the base of small data in
   r12.  Call it once the function's accesses are final.  */

bool
cr16_must_load_base_p (void)
{
  if (!TARGET_SMALL_DATA)
    return false;

  if (any_insn_p (needs_base_p))
    return !inherits_base_p (current_function_decl);
  independent_functions.add (DECL_UID (current_function_decl));
  return false;
}

/* True if the current function may end by jumping to function DECL, although
   its epilogue will have restored r12.  */

bool
cr16_base_allows_sibcall_p (tree decl)
{
  return (!TARGET_SMALL_DATA || inherits_base_p (current_function_decl)
	  || !expects_base_p (decl));
}

/* Emit the part of a prologue that loads r12.  */

void
cr16_load_base (void)
{
  emit_move_insn (small_data_register (), base_symbol (small_data_base));
  /* Calls do not show that they read it.  */
  emit_use (small_data_register ());
  emit_insn (gen_blockage ());
}

static bool
overwrites_base_p (rtx_insn *insn)
{
  return !CALL_P (insn) && reg_set_p (small_data_register (), insn);
}

/* Refuse code of the user's that would overwrite the base of small data.  */

void
cr16_check_base_register (void)
{
  if (TARGET_SMALL_DATA
      && (global_regs[SMALL_DATA_REGNUM] || any_insn_p (overwrites_base_p)))
    error_at (DECL_SOURCE_LOCATION (current_function_decl),
	      "%qD uses %<r12%>, which %<-msmall-data%> reserves",
	      current_function_decl);
}

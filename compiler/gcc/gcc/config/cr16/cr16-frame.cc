/* Stack frames, prologues and epilogues of the CR16C.
   SPDX-License-Identifier: GPL-3.0-or-later

	| arguments on the stack |
	+------------------------+ <- argument pointer; sp at entry
	| ra                     |
	| other saved registers  |
	+------------------------+ <- soft frame pointer
	| variables              |
	| spilled registers      |
	| outgoing arguments     |
	+------------------------+ <- sp, and r13 if there is a frame pointer
	| alloca                 |

   r13 points at the bottom because displacements cannot be negative.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "debug.h"
#include "rtl-iter.h"

/* What one push or pop moves: WORDS hard registers from FIRST upward, and
   above them perhaps ra.  */

struct GTY (()) cr16_register_list
{
  int first;
  int words;
  bool ra;
};

static const int max_list_words = 8;

struct GTY (()) machine_function
{
  /* In the order of pushing.  There is always one, perhaps empty.  */
  cr16_register_list GTY ((skip)) lists[8];
  int list_count;

  /* A bit for each hard register that the lists hold.  */
  unsigned saved;
  HOST_WIDE_INT saved_bytes;
  HOST_WIDE_INT local_bytes;
  /* The prologue puts the base of small data in r12.  */
  bool loads_base;
  bool visited;
};

machine_function *
cr16_init_machine_status (void)
{
  return ggc_cleared_alloc<machine_function> ();
}

/* True the first time that it is called for the current function.  */

bool
cr16_first_visit_p (void)
{
  if (!cfun || !cfun->machine || cfun->machine->visited)
    return false;
  cfun->machine->visited = true;
  return true;
}

static int
list_bytes (const cr16_register_list &list)
{
  return list.words * UNITS_PER_WORD + (list.ra ? 4 : 0);
}

/* True if the current function has no caller to keep registers for
   (manual 3.7).  */

static bool
saves_nothing_p (void)
{
  return (cr16_naked_p (current_function_decl)
	  || (TREE_THIS_VOLATILE (current_function_decl)
	      && !DECL_STATIC_CHAIN (current_function_decl)));
}

static bool
must_save_p (unsigned regno)
{
  if (cr16_wide_regno_p (regno))
    regno &= ~1;
  if (regno == HARD_FRAME_POINTER_REGNUM && frame_pointer_needed)
    return true;
  if (fixed_regs[regno])
    return regno == SMALL_DATA_REGNUM && cfun->machine->loads_base;

  bool used
      = (df_regs_ever_live_p (regno)
	 || (cr16_wide_regno_p (regno) && df_regs_ever_live_p (regno + 1)));
  if (regno > LAST_SCRATCH_REGNUM)
    return used || (crtl->saves_all_registers && regno != RA_REGNUM);
  return cr16_handler_p (current_function_decl) && (used || !crtl->is_leaf);
}

/* True if saving and restoring REGNO needlessly does no harm.  r0-r5 may hold
   a result, or the arguments of a tail call.  */

static bool
may_save_p (int regno)
{
  return (IN_RANGE (regno, 0, RA_REGNUM - 1)
	  && (!fixed_regs[regno] || must_save_p (regno))
	  && (regno >= LAST_SCRATCH_REGNUM
	      || cr16_handler_p (current_function_decl)));
}

/* Take from WANTED, a set of hard registers below ra, the highest that one
   instruction can save.  */

static cr16_register_list
take_list (unsigned *wanted)
{
  int last = floor_log2 (*wanted);
  gcc_assert (last >= 0);
  int first = last;

  /* Bridging a gap saves two instructions, for two transfers a word.  */
  int max_gap = optimize_size ? max_list_words : TARGET_CR16CPLUS ? 2 : 1;
  for (int regno = last - 1;
       regno > last - max_list_words && first - regno <= max_gap + 1
       && may_save_p (regno);
       regno--)
    if ((*wanted >> regno) & 1)
      first = regno;
  *wanted &= (1u << first) - 1;

  /* CR16CPlus keeps sp a multiple of 4 at all times (manual 5.1.7).  */
  if (TARGET_CR16CPLUS && (last - first) % 2 == 0)
    {
      if (may_save_p (first - 1) && !cr16_wide_regno_p (first - 1))
	*wanted &= ~(1u << --first);
      else if (may_save_p (last + 1) && !cr16_wide_regno_p (last + 1))
	last++;
    }
  return { first, last - first + 1, false };
}

/* Implement TARGET_COMPUTE_FRAME_LAYOUT.  */

void
cr16_compute_frame_layout (void)
{
  machine_function *frame = cfun->machine;
  unsigned wanted = 0;

  frame->loads_base = cr16_must_load_base_p ();
  if (!saves_nothing_p ())
    for (unsigned regno = 0; regno < RA_REGNUM; regno++)
      wanted |= (unsigned) must_save_p (regno) << regno;
  bool ra = (must_save_p (RA_REGNUM) && !cr16_naked_p (current_function_decl)
	     && (TARGET_BACKTRACE || !saves_nothing_p ()));

  frame->list_count = 0;
  if (DECL_STATIC_CHAIN (current_function_decl))
    {
      /* The trampoline stands in for exactly this push.  */
      frame->lists[frame->list_count++] = { R12_REGNUM, 2, true };
      wanted &= ~(3u << R12_REGNUM);
      ra = true;
    }
  while (wanted)
    frame->lists[frame->list_count++] = take_list (&wanted);
  if (frame->list_count == 0)
    frame->lists[frame->list_count++] = { LAST_SCRATCH_REGNUM + 1, 0, false };
  frame->lists[0].ra = ra;

  frame->saved = ra ? 3u << RA_REGNUM : 0;
  frame->saved_bytes = 0;
  for (int i = 0; i < frame->list_count; i++)
    {
      frame->saved |= ((1u << frame->lists[i].words) - 1)
		      << frame->lists[i].first;
      frame->saved_bytes += list_bytes (frame->lists[i]);
    }

  /* Reserved registers can leave the lists with an odd number of words.  */
  int align = STACK_BOUNDARY / BITS_PER_UNIT;
  frame->local_bytes
      = (ROUND_UP (frame->saved_bytes, align) - frame->saved_bytes
	 + ROUND_UP (get_frame_size (), align)
	 + ROUND_UP (crtl->outgoing_args_size, align));
}

/* True if other registers may be saved than were at allocation.  That moves the
   arguments on the stack, whose offsets are fixed by then.  */

bool
cr16_saves_may_change_p (void)
{
  return (known_eq (crtl->args.size, 0) && !cfun->stdarg
	  && !crtl->accesses_prior_frames && !frame_pointer_needed);
}

/* Save just the registers that are used now, if that is allowed.  */

void
cr16_update_saves (void)
{
  if (!cr16_saves_may_change_p ())
    return;

  HARD_REG_SET mentioned;
  CLEAR_HARD_REG_SET (mentioned);
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      find_all_hard_regs (PATTERN (insn), &mentioned);
  for (unsigned regno = 0; regno < SP_REGNUM; regno++)
    df_set_regs_ever_live (regno, TEST_HARD_REG_BIT (mentioned, regno));
  cr16_compute_frame_layout ();
}

/* Implement INITIAL_ELIMINATION_OFFSET.  sp and r13 are equal.  */

HOST_WIDE_INT
cr16_initial_elimination_offset (int from)
{
  const machine_function *frame = cfun->machine;
  if (from == ARG_POINTER_REGNUM)
    return frame->local_bytes + frame->saved_bytes;
  return ROUND_DOWN (frame->local_bytes, STACK_BOUNDARY / BITS_PER_UNIT);
}

/* True if code added after the prologue was made may overwrite REGNO.  */

bool
cr16_may_clobber_p (unsigned regno)
{
  if (fixed_regs[regno]
      || (frame_pointer_needed && (regno & ~1) == HARD_FRAME_POINTER_REGNUM))
    return false;
  if (regno <= LAST_SCRATCH_REGNUM && !cr16_handler_p (current_function_decl))
    return true;
  return (cfun->machine->saved >> regno) & 1;
}

/* Implement EPILOGUE_USES.  */

bool
cr16_epilogue_uses (unsigned regno)
{
  if (!epilogue_completed || regno >= SP_REGNUM)
    return false;
  return regno >= RA_REGNUM || cr16_handler_p (current_function_decl);
}

/* Implement RETURN_ADDR_RTX.  */

rtx
cr16_return_addr_rtx (int count)
{
  return count ? const0_rtx : get_hard_reg_initial_val (Pmode, RA_REGNUM);
}

/* The registers of LIST, from the lowest address up.  */

static auto_vec<rtx>
list_registers (const cr16_register_list &list)
{
  auto_vec<rtx> regs;
  for (int regno = list.first; regno < list.first + list.words;
       regno = END_REGNO (regs.last ()))
    regs.safe_push (
	gen_rtx_REG (cr16_wide_regno_p (regno) ? SImode : HImode, regno));
  if (list.ra)
    regs.safe_push (gen_rtx_REG (SImode, RA_REGNUM));
  return regs;
}

static rtx
stack_adjustment (HOST_WIDE_INT bytes)
{
  return gen_rtx_SET (stack_pointer_rtx,
		      plus_constant (Pmode, stack_pointer_rtx, bytes));
}

static rtx
stack_slot (rtx reg, int offset)
{
  return gen_frame_mem (GET_MODE (reg),
			plus_constant (Pmode, stack_pointer_rtx, offset));
}

/* End PARTS with the number of the first register, and make them one pattern.  */

static rtx
list_pattern (vec<rtx> &parts, int first)
{
  parts.safe_push (gen_rtx_USE (VOIDmode, GEN_INT (first)));
  return gen_rtx_PARALLEL (VOIDmode,
			   gen_rtvec_v (parts.length (), parts.address ()));
}

static rtx
frame_related (rtx x)
{
  RTX_FRAME_RELATED_P (x) = 1;
  return x;
}

/* Push LIST, and below it FILLER words whose values do not matter.  */

static void
emit_push (const cr16_register_list &list, int filler)
{
  int offset = -list_bytes (list);
  int total = offset - filler * UNITS_PER_WORD;
  if (total == 0)
    return;

  auto_vec<rtx> parts;
  parts.safe_push (frame_related (stack_adjustment (total)));
  for (rtx reg : list_registers (list))
    {
      parts.safe_push (
	  frame_related (gen_rtx_SET (stack_slot (reg, offset), reg)));
      offset += GET_MODE_SIZE (GET_MODE (reg));
    }
  frame_related (emit_insn (list_pattern (parts, list.first - filler)));
}

/* Pop FILLER words and LIST, leaving sp DEPTH bytes below its value at entry.
   Return too if RETURNS.  */

static void
emit_pop (const cr16_register_list &list, int filler, int depth, bool returns)
{
  int offset = filler * UNITS_PER_WORD;
  auto_vec<rtx> parts;

  if (returns)
    parts.safe_push (ret_rtx);
  parts.safe_push (stack_adjustment (offset + list_bytes (list)));
  for (int regno = list.first - filler; regno < list.first; regno++)
    parts.safe_push (gen_rtx_CLOBBER (VOIDmode, gen_rtx_REG (HImode, regno)));
  auto_vec<rtx> regs = list_registers (list);
  for (rtx reg : regs)
    {
      parts.safe_push (gen_rtx_SET (reg, stack_slot (reg, offset)));
      offset += GET_MODE_SIZE (GET_MODE (reg));
    }

  rtx pattern = list_pattern (parts, list.first - filler);
  if (returns)
    {
      emit_jump_insn (pattern);
      return;
    }
  rtx insn = frame_related (emit_insn (pattern));
  add_reg_note (insn, REG_CFA_DEF_CFA,
		plus_constant (Pmode, stack_pointer_rtx, depth));
  for (rtx reg : regs)
    add_reg_note (insn, REG_CFA_RESTORE, reg);
}

/* A small frame can be made or dropped by moving more words with the last
   list.  Return how many, or 0 if sp should be adjusted instead.  Registers
   from LOWEST up may take part, and speed allows at most FAST_WORDS.  */

static int
filler_words (int lowest, int fast_words)
{
  const machine_function *frame = cfun->machine;
  const cr16_register_list &list = frame->lists[frame->list_count - 1];
  HOST_WIDE_INT words = frame->local_bytes / UNITS_PER_WORD;

  if (!optimize || DECL_STATIC_CHAIN (current_function_decl)
      || list.words + words > max_list_words || list.first - words < lowest
      || list.first > R12_REGNUM || (!optimize_size && words > fast_words))
    return 0;
  return words;
}

void
cr16_expand_prologue (void)
{
  const machine_function *frame = cfun->machine;

  if (flag_stack_usage_info)
    current_function_static_stack_size
	= frame->saved_bytes + frame->local_bytes;
  if (cr16_naked_p (current_function_decl))
    {
      if (frame->local_bytes || frame_pointer_needed)
	error_at (DECL_SOURCE_LOCATION (current_function_decl),
		  "naked function %qD needs a stack frame",
		  current_function_decl);
      return;
    }
  if (frame_pointer_needed && fixed_regs[HARD_FRAME_POINTER_REGNUM])
    error_at (DECL_SOURCE_LOCATION (current_function_decl),
	      "%qD needs %<r13%> as its frame pointer, but it is reserved",
	      current_function_decl);
  bool nested = DECL_STATIC_CHAIN (current_function_decl);
  if (nested && fixed_regs[STATIC_CHAIN_REGNUM])
    error_at (DECL_SOURCE_LOCATION (current_function_decl),
	      "nested function %qD needs %<r12%>, but it is reserved",
	      current_function_decl);
  cr16_check_base_register ();

  int filler = filler_words (R0_REGNUM, TARGET_CR16CPLUS ? 0 : 2);
  for (int i = 0; i < frame->list_count; i++)
    {
      emit_push (frame->lists[i], i == frame->list_count - 1 ? filler : 0);
      if (nested && i == 0)
	emit_insn (gen_blockage ());
    }
  if (frame->local_bytes && !filler)
    frame_related (emit_insn (stack_adjustment (-frame->local_bytes)));
  if (frame_pointer_needed)
    frame_related (emit_move_insn (hard_frame_pointer_rtx, stack_pointer_rtx));
  if (frame->loads_base)
    cr16_load_base ();
}

/* Like filler_words, for a pop, which overwrites the registers.  */

static int
popped_filler_words (bool sibcall)
{
  const machine_function *frame = cfun->machine;
  if (cr16_handler_p (current_function_decl)
      || frame->lists[frame->list_count - 1].first > LAST_SCRATCH_REGNUM + 1)
    return 0;

  rtx result = crtl->return_rtx;
  int lowest = (sibcall			   ? LAST_SCRATCH_REGNUM
		: result && REG_P (result) ? END_REGNO (result)
					   : R0_REGNUM);
  return filler_words (lowest, TARGET_CR16CPLUS ? 2 : 1);
}

void
cr16_expand_epilogue (bool sibcall)
{
  const machine_function *frame = cfun->machine;
  bool handler = cr16_handler_p (current_function_decl);

  if (cr16_naked_p (current_function_decl))
    {
      emit_jump_insn (gen_cr16_naked_return ());
      return;
    }

  if (frame->local_bytes || frame_pointer_needed)
    emit_insn (gen_cr16_stack_tie ());

  int depth = frame->saved_bytes;
  if (frame_pointer_needed)
    add_reg_note (
	frame_related (
	    emit_move_insn (stack_pointer_rtx, hard_frame_pointer_rtx)),
	REG_CFA_DEF_CFA,
	plus_constant (Pmode, stack_pointer_rtx, depth + frame->local_bytes));

  int filler = popped_filler_words (sibcall);
  if (frame->local_bytes && !filler)
    frame_related (emit_insn (stack_adjustment (frame->local_bytes)));

  for (int i = frame->list_count - 1; i >= 0; i--, filler = 0)
    if (filler || list_bytes (frame->lists[i]))
      {
	bool returns = i == 0 && !sibcall && !handler;
	depth -= list_bytes (frame->lists[i]);
	emit_pop (frame->lists[i], filler, depth, returns);
	if (returns)
	  return;
      }

  if (handler)
    emit_jump_insn (gen_cr16_retx ());
  else if (!sibcall)
    emit_jump_insn (cr16_plain_function_p () ? gen_simple_return ()
					     : gen_cr16_return ());
}

/* Implement TARGET_ASM_FUNCTION_PROLOGUE, to tell debuggers what the frame
   notes cannot.  */

void
cr16_function_start (FILE *file)
{
  if (!dwarf2out_do_cfi_asm ())
    return;
  if (cr16_handler_p (current_function_decl))
    fputs ("\t.cfi_signal_frame\n", file);
  else if (saves_nothing_p ())
    for (int regno = LAST_SCRATCH_REGNUM + 1; regno < SP_REGNUM;
	 regno += cr16_wide_regno_p (regno) ? 2 : 1)
      if (must_save_p (regno) && !((cfun->machine->saved >> regno) & 1))
	fprintf (file, "\t.cfi_undefined %u\n", DEBUGGER_REGNO (regno));
}

#include "gt-cr16-frame.h"

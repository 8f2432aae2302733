/* Unwinding of CR16C frames.
   SPDX-License-Identifier: GPL-3.0-or-later

   A function's frame is described by DWARF or, failing that, by its prologue.
   An exception handler has no caller: it appears to return to a made-up
   address, whose frame stands for what the processor pushed on the interrupt
   stack.  */

#include "cr16-tdep.h"
#include "arch-utils.h"
#include "dwarf2/frame.h"
#include "frame-unwind.h"
#include "gdbcore.h"
#include "symtab.h"
#include "trad-frame.h"

/* Beyond the 16 MB of code space.  */
constexpr CORE_ADDR exception_return_address = 0xfffffffe;

/* The processor pushes the halved pc and then, above it, the PSR.  */
constexpr int exception_psr_offset = 4;
constexpr int exception_frame_size = 6;

/* The instructions of a range of addresses, one at a time.  */
class cr16_insn_reader
{
public:
  cr16_insn_reader (CORE_ADDR start, CORE_ADDR end)
      : m_start (start), m_code (std::min<CORE_ADDR> (end - start, 0x10000))
  {
    if (target_read_code (start, m_code.data (), m_code.size ()) != 0)
      m_code.clear ();
  }

  /* Move to the next instruction, skipping data.  False at the end.  */
  bool next ()
  {
    for (m_form = nullptr; m_form == nullptr && m_offset < m_code.size ();)
      {
	m_form = cr16_decode (&m_code[m_offset], m_code.size () - m_offset,
			      operands);
	m_offset += m_form != nullptr ? m_form->length : 2;
      }
    return m_form != nullptr;
  }

  bool is (const char *mnemonic) const
  {
    return streq (m_form->name, mnemonic);
  }

  CORE_ADDR
  end_address () const { return m_start + m_offset; }

  cr16_operand operands[CR16_MAX_OPERANDS];

private:
  CORE_ADDR m_start;
  gdb::byte_vector m_code;
  size_t m_offset = 0;
  const cr16_form *m_form = nullptr;
};

/* Return whether FRAME's function is an interrupt or trap handler.  */

static bool
is_handler (const frame_info_ptr &frame)
{
  const char *name;
  CORE_ADDR start, end;

  if (!find_pc_partial_function (get_frame_address_in_block (frame), &name,
				 &start, &end))
    return false;
  if (name != nullptr && startswith (name, "__vector_"))
    return true;

  cr16_insn_reader insn (start, end);
  while (insn.next ())
    if (insn.is ("retx"))
      return true;
  return false;
}

/* Return the pc of FRAME's caller.  */

static value *
caller_pc (const frame_info_ptr &frame, void **, int regnum)
{
  return frame_unwind_got_constant (
      frame, regnum,
      is_handler (frame)
	  ? exception_return_address
	  : frame_unwind_register_unsigned (frame, CR16_RA_REGNUM) << 1);
}

/* Return a scratch register of FRAME's caller, if the function did not save
   it.  Only a handler is bound to preserve it.  */

static value *
caller_scratch (const frame_info_ptr &frame, void **, int regnum)
{
  return (is_handler (frame)
	      ? frame_unwind_got_register (frame, regnum, regnum)
	      : frame_unwind_got_optimized (frame, regnum));
}

/* Give the rules for the registers that DWARF does not mention.  */

static void
cr16_dwarf2_init_reg (gdbarch *, int regnum, dwarf2_frame_state_reg *rule,
		      const frame_info_ptr &)
{
  if (regnum == CR16_SP_REGNUM)
    rule->how = DWARF2_FRAME_REG_CFA;
  else if (regnum == CR16_PC_REGNUM || regnum <= CR16_LAST_SCRATCH_REGNUM)
    {
      rule->how = DWARF2_FRAME_REG_FN;
      rule->loc.fn = regnum == CR16_PC_REGNUM ? caller_pc : caller_scratch;
    }
  else
    rule->how = DWARF2_FRAME_REG_SAME_VALUE;
}

/* What a function has done to the stack.  */
struct cr16_prologue
{
  CORE_ADDR end;
  /* How far sp has gone down.  */
  LONGEST frame_size;
  /* How far below the caller's sp each register lies, or zero.  */
  LONGEST saved_at[CR16_SP_REGNUM];
};

/* Note a push of WORDS words from register REGNUM upwards.  */

static void
note_push (cr16_prologue &prologue, int regnum, int words)
{
  prologue.frame_size += 2 * words;
  for (LONGEST depth = prologue.frame_size; regnum < CR16_SP_REGNUM; regnum++)
    {
      int width = regnum < CR16_R12_REGNUM ? 1 : 2;
      if (width > words)
	break;
      if (prologue.saved_at[regnum] == 0)
	prologue.saved_at[regnum] = depth;
      words -= width;
      depth -= 2 * width;
    }
}

/* Follow the function at START as far as LIMIT, or its first call or return.  */

static cr16_prologue
read_prologue (CORE_ADDR start, CORE_ADDR limit)
{
  cr16_prologue prologue = { start, 0, {} };
  cr16_insn_reader insn (start, limit);

  while (insn.next () && !insn.is ("bal") && !insn.is ("jal")
	 && !insn.is ("popret") && !insn.is ("retx"))
    {
      const cr16_operand *operands = insn.operands;
      bool adjusts_sp = (insn.is ("addd") && operands[0].mode == CR16_IMMEDIATE
			 && operands[1].reg == CR16_SP);

      if (insn.is ("push"))
	{
	  if (operands[0].mode == CR16_LINK || operands[2].mode == CR16_LINK)
	    note_push (prologue, CR16_RA_REGNUM, 2);
	  if (operands[0].mode == CR16_IMMEDIATE)
	    note_push (prologue, operands[1].reg, operands[0].value);
	}
      else if (adjusts_sp)
	prologue.frame_size -= (int32_t) operands[0].value;
      else if (insn.is ("pop"))
	{
	  prologue.frame_size -= (2 * operands[0].value
				  + 4
					* (operands[0].mode == CR16_LINK
					   || operands[2].mode == CR16_LINK));
	  for (LONGEST &depth : prologue.saved_at)
	    depth = depth > prologue.frame_size ? 0 : depth;
	}
      else
	continue;

      /* The prologue proper is the unbroken run at the start.  */
      if (insn.end_address () - prologue.end <= CR16_MAX_LENGTH
	  && (insn.is ("push") || (adjusts_sp && operands[0].value < 0)))
	prologue.end = insn.end_address ();
    }
  return prologue;
}

/* Implement the skip_prologue gdbarch method.  */

static CORE_ADDR
cr16_skip_prologue (gdbarch *arch, CORE_ADDR pc)
{
  CORE_ADDR start, end;

  if (!find_pc_partial_function (pc, nullptr, &start, &end))
    return pc;

  CORE_ADDR after = skip_prologue_using_sal (arch, start);
  if (after == 0 || after >= end)
    after = read_prologue (start, end).end;
  return std::max (pc, after);
}

static trad_frame_cache *
prologue_cache (const frame_info_ptr &frame, void **slot)
{
  if (*slot != nullptr)
    return static_cast<trad_frame_cache *> (*slot);

  trad_frame_cache *cache = trad_frame_cache_zalloc (frame);
  CORE_ADDR pc = get_frame_pc (frame), start = pc;
  *slot = cache;
  if (!find_pc_partial_function (get_frame_address_in_block (frame), nullptr,
				 &start, nullptr))
    start = pc;

  cr16_prologue prologue = read_prologue (start, pc);
  CORE_ADDR caller_sp = get_frame_sp (frame) + prologue.frame_size;
  for (int regnum = 0; regnum < CR16_SP_REGNUM; regnum++)
    if (prologue.saved_at[regnum] != 0)
      trad_frame_set_reg_addr (cache, regnum,
			       caller_sp - prologue.saved_at[regnum]);
  trad_frame_set_reg_value (cache, CR16_SP_REGNUM, caller_sp);
  trad_frame_set_id (cache, frame_id_build (caller_sp, start));
  return cache;
}

static void
prologue_this_id (const frame_info_ptr &frame, void **slot, frame_id *id)
{
  trad_frame_get_id (prologue_cache (frame, slot), id);
}

static value *
prologue_prev_register (const frame_info_ptr &frame, void **slot, int regnum)
{
  if (regnum == CR16_PC_REGNUM)
    return caller_pc (frame, slot, regnum);
  return trad_frame_get_register (prologue_cache (frame, slot), frame, regnum);
}

static const frame_unwind cr16_prologue_unwind
    = { "cr16 prologue",
	NORMAL_FRAME,
	default_frame_unwind_stop_reason,
	prologue_this_id,
	prologue_prev_register,
	nullptr,
	default_frame_sniffer,
	nullptr,
	nullptr };

static void
exception_this_id (const frame_info_ptr &frame, void **, frame_id *id)
{
  *id = frame_id_build_special (
      get_frame_sp (frame), exception_return_address,
      get_frame_register_unsigned (frame, CR16_ISP_REGNUM));
}

static value *
exception_prev_register (const frame_info_ptr &frame, void **, int regnum)
{
  CORE_ADDR isp = get_frame_register_unsigned (frame, CR16_ISP_REGNUM);

  switch (regnum)
    {
    case CR16_PC_REGNUM:
      return frame_unwind_got_constant (
	  frame, regnum, get_frame_memory_unsigned (frame, isp, 4) << 1);
    case CR16_PSR_REGNUM:
      return frame_unwind_got_memory (frame, regnum,
				      isp + exception_psr_offset);
    case CR16_ISP_REGNUM:
      return frame_unwind_got_constant (frame, regnum,
					isp + exception_frame_size);
    default:
      return frame_unwind_got_register (frame, regnum, regnum);
    }
}

static int
exception_sniffer (const frame_unwind *, const frame_info_ptr &frame, void **)
{
  return get_frame_pc (frame) == exception_return_address;
}

static const frame_unwind cr16_exception_unwind
    = { "cr16 exception",
	SIGTRAMP_FRAME,
	default_frame_unwind_stop_reason,
	exception_this_id,
	exception_prev_register,
	nullptr,
	exception_sniffer,
	nullptr,
	nullptr };

/* Implement the code_of_frame_writable gdbarch method, so that "finish" in a
   handler runs to the interrupted code.  */

static int
cr16_code_of_frame_writable (gdbarch *, const frame_info_ptr &frame)
{
  return get_frame_type (frame) != SIGTRAMP_FRAME;
}

void
cr16_init_frames (gdbarch *arch)
{
  set_gdbarch_inner_than (arch, core_addr_lessthan);
  set_gdbarch_skip_prologue (arch, cr16_skip_prologue);
  set_gdbarch_code_of_frame_writable (arch, cr16_code_of_frame_writable);

  dwarf2_frame_set_init_reg (arch, cr16_dwarf2_init_reg);
  frame_unwind_append_unwinder (arch, &cr16_exception_unwind);
  dwarf2_append_unwinders (arch);
  frame_unwind_append_unwinder (arch, &cr16_prologue_unwind);
}

/* Give each half of a 64-bit pseudo a pseudo of its own.
   SPDX-License-Identifier: GPL-3.0-or-later

   long-long.md expands everything on 32-bit halves, so most 64-bit pseudos
   are only ever seen through subregs.  Two pairs are far easier to allocate
   than four adjacent registers, and a half that is dead or constant then
   shows as such.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "rtl-iter.h"
#include "cr16-pass.h"

namespace
{

class splitter
{
public:
  void run ();

private:
  void note_whole_uses (rtx_insn *);
  void rewrite (rtx_insn *);
  bool splits_p (const_rtx);
  bool mentioned_p (const_rtx);
  rtx half (rtx, int);

  auto_bitmap m_whole;
  hash_map<rtx, std::pair<rtx, rtx>> m_halves;
};

bool
pseudo_64_p (const_rtx x)
{
  return REG_P (x) && GET_MODE (x) == DImode && !HARD_REGISTER_P (x);
}

/* True if X names a part of one half of a 64-bit pseudo.  */

bool
within_half_p (const_rtx x)
{
  return (SUBREG_P (x) && pseudo_64_p (SUBREG_REG (x))
	  && SUBREG_BYTE (x) % 4 + GET_MODE_SIZE (GET_MODE (x)) <= 4);
}

bool
splitter::splits_p (const_rtx x)
{
  return pseudo_64_p (x) && !bitmap_bit_p (m_whole, REGNO (x));
}

bool
splitter::mentioned_p (const_rtx x)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, x, NONCONST)
    if (splits_p (*iter))
      return true;
  return false;
}

rtx
splitter::half (rtx reg, int high)
{
  bool known;
  auto &halves = m_halves.get_or_insert (reg, &known);
  if (!known)
    halves = { gen_reg_rtx_offset (reg, SImode, 0),
	       gen_reg_rtx_offset (reg, SImode, 4) };
  return high ? halves.second : halves.first;
}

void
splitter::note_whole_uses (rtx_insn *insn)
{
  if (GET_CODE (PATTERN (insn)) == CLOBBER)
    return;

  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, PATTERN (insn), NONCONST)
    if (within_half_p (*iter))
      iter.skip_subrtxes ();
    else if (pseudo_64_p (*iter))
      bitmap_set_bit (m_whole, REGNO (*iter));
}

void
splitter::rewrite (rtx_insn *insn)
{
  for (rtx note = REG_NOTES (insn), next; note; note = next)
    {
      next = XEXP (note, 1);
      if (GET_CODE (note) == EXPR_LIST && XEXP (note, 0)
	  && mentioned_p (XEXP (note, 0)))
	remove_note (insn, note);
    }
  if (!mentioned_p (PATTERN (insn)))
    return;

  rtx pattern = PATTERN (insn);
  if (GET_CODE (pattern) == CLOBBER && splits_p (XEXP (pattern, 0)))
    {
      for (int high = 0; high < 2; high++)
	emit_insn_before (gen_clobber (half (XEXP (pattern, 0), high)), insn);
      delete_insn (insn);
      return;
    }

  subrtx_ptr_iterator::array_type array;
  FOR_EACH_SUBRTX_PTR (iter, array, &PATTERN (insn), NONCONST)
    {
      rtx x = **iter;
      if (within_half_p (x) && splits_p (SUBREG_REG (x)))
	**iter = simplify_gen_subreg (
	    GET_MODE (x), half (SUBREG_REG (x), SUBREG_BYTE (x) / 4), SImode,
	    SUBREG_BYTE (x) % 4);
      /* Only a debug insn can still hold a whole one.  */
      else if (splits_p (x))
	**iter = gen_rtx_CONCATN (DImode,
				  gen_rtvec (2, half (x, 0), half (x, 1)));
      else
	continue;
      iter.skip_subrtxes ();
    }
  df_insn_rescan (insn);
}

void
splitter::run ()
{
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      note_whole_uses (insn);

  for (rtx_insn *insn = get_insns (), *next; insn; insn = next)
    {
      next = NEXT_INSN (insn);
      if (NONDEBUG_INSN_P (insn) || DEBUG_BIND_INSN_P (insn))
	rewrite (insn);
    }
}

unsigned
split_64 ()
{
  splitter ().run ();
  return 0;
}

} // namespace

rtl_opt_pass *
make_pass_cr16_split_64 (gcc::context *context)
{
  return new cr16_pass<rtl_opt_pass> (context, "cr16-split-64",
				      cr16_optimizing_p, split_64);
}

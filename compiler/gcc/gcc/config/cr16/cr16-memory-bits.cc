/* Turn a load, a change of one bit and a store into sbit or cbit.
   SPDX-License-Identifier: GPL-3.0-or-later

   The manual promises that these cannot be interrupted (6.4.2), and programs
   rely on it.  Combine touches nothing volatile and does not run at -O0, so
   this pass looks at the insns just as they were expanded.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "rtl-iter.h"
#include "alias.h"
#include "cr16-pass.h"

namespace
{

/* No expansion of one statement is longer than this.  */
const int max_distance = 32;

/* How many times each pseudo is mentioned.  */
vec<int> mentions;

/* The insn that sets pseudo REG for USER, if nothing between them touches
   memory in a way that others could notice.  */

rtx_insn *
definition (rtx reg, rtx_insn *user, bool across_volatile = false)
{
  if (!REG_P (reg) || HARD_REGISTER_P (reg))
    return NULL;

  rtx_insn *insn = user;
  for (int distance = 0; distance < max_distance; distance++)
    {
      insn = prev_nonnote_nondebug_insn_bb (insn);
      if (!insn || !NONJUMP_INSN_P (insn))
	return NULL;
      rtx set = single_set (insn);
      if (!set || MEM_P (SET_DEST (set)))
	return NULL;
      if (reg_set_p (reg, insn))
	return SET_DEST (set) == reg ? insn : NULL;
      if (!across_volatile && volatile_refs_p (set))
	return NULL;
    }
  return NULL;
}

/* X as INSN sees it, with what pseudos hold in place of them.  At -O0 each
   access computes its address anew.  */

rtx
expanded (rtx x, rtx_insn *insn, int depth = 0)
{
  if (REG_P (x))
    {
      rtx_insn *setter = depth < 8 ? definition (x, insn, true) : NULL;
      if (!setter)
	return x;
      rtx value = SET_SRC (single_set (setter));
      if (volatile_refs_p (value))
	return x;
      value = expanded (value, setter, depth + 1);
      return modified_between_p (value, PREV_INSN (setter), insn) ? x : value;
    }
  if (CONSTANT_P (x))
    return x;

  x = shallow_copy_rtx (x);
  const char *format = GET_RTX_FORMAT (GET_CODE (x));
  for (int i = 0; format[i]; i++)
    if (format[i] == 'e')
      XEXP (x, i) = expanded (XEXP (x, i), insn, depth);
  return x;
}

/* A stored value, traced back to (loaded value & KEPT) | SET.  */

struct trace
{
  unsigned HOST_WIDE_INT kept = HOST_WIDE_INT_M1U, set = 0;
  /* From the last insn before the store back to the load.  */
  auto_vec<rtx_insn *> insns;

  bool follow (rtx, rtx_insn *, machine_mode);
};

/* Trace X, which USER reads, to a load.  Only the bits of MODE matter.  */

bool
trace::follow (rtx x, rtx_insn *user, machine_mode mode)
{
  if (GET_MODE_SIZE (GET_MODE (x)) < GET_MODE_SIZE (mode))
    return false;

  switch (GET_CODE (x))
    {
    case MEM:
      return GET_MODE (x) == mode && !insns.is_empty ();

    case SUBREG:
      return subreg_lowpart_p (x) && follow (SUBREG_REG (x), user, mode);

    case SIGN_EXTEND:
    case ZERO_EXTEND:
      return follow (XEXP (x, 0), user, mode);

    case AND:
    case IOR:
      for (int i = 0; i < 2; i++)
	{
	  rtx constant = simplify_replace_rtx (expanded (XEXP (x, i), user),
					       NULL_RTX, NULL_RTX);
	  if (!CONST_INT_P (constant))
	    continue;
	  if (GET_CODE (x) == IOR)
	    set |= kept & INTVAL (constant);
	  kept &= GET_CODE (x) == AND ? INTVAL (constant) : ~INTVAL (constant);
	  return follow (XEXP (x, 1 - i), user, mode);
	}
      return false;

    case REG:
      if (rtx_insn *setter = definition (x, user))
	{
	  insns.safe_push (setter);
	  return follow (SET_SRC (single_set (setter)), setter, mode);
	}
      return false;

    default:
      return false;
    }
}

template <typename F>
void
for_each_pseudo (rtx_insn *insn, F visit)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, PATTERN (insn), NONCONST)
    if (REG_P (*iter) && !HARD_REGISTER_P (*iter))
      visit (REGNO (*iter));
}

/* True if nothing but STORE needs what INSNS compute.  */

bool
private_p (const vec<rtx_insn *> &insns, rtx_insn *store)
{
  for (rtx_insn *insn : insns)
    {
      unsigned regno = REGNO (SET_DEST (single_set (insn)));
      int inside = 0;
      auto count = [&] (unsigned seen) { inside += seen == regno; };
      for_each_pseudo (store, count);
      for (rtx_insn *other : insns)
	for_each_pseudo (other, count);
      if (inside != mentions[regno])
	return false;
    }
  return true;
}

void
try_store (rtx_insn *store)
{
  rtx set = single_set (store);
  if (!set || !MEM_P (SET_DEST (set)))
    return;
  rtx mem = SET_DEST (set);
  machine_mode mode = GET_MODE (mem);

  trace value;
  if ((mode != QImode && mode != HImode)
      || !value.follow (SET_SRC (set), store, mode))
    return;

  rtx_insn *load = value.insns.last ();
  rtx loaded = SET_SRC (single_set (load));
  unsigned HOST_WIDE_INT changed = ~value.kept & GET_MODE_MASK (mode);
  if (!pow2p_hwi (changed) || !MEM_P (loaded))
    return;
  rtx address = expanded (XEXP (loaded, 0), load);
  if (!rtx_equal_p (address, expanded (XEXP (mem, 0), store))
      || modified_between_p (address, PREV_INSN (load), store))
    return;

  /* If the value has other uses, it must be read a second time, which only
     plain memory allows.  */
  bool is_private = private_p (value.insns, store);
  if (!is_private && (MEM_VOLATILE_P (loaded) || optimize))
    return;

  rtx pattern
      = (value.set & changed
	     ? gen_cr16_sbit (mode, mem, gen_int_mode (changed, mode))
	     : gen_cr16_cbit (mode, mem, gen_int_mode (~changed, mode)));
  emit_insn_before_setloc (pattern, store, INSN_LOCATION (store));
  delete_insn (store);
  if (!is_private)
    return;

  for (rtx_insn *insn = load; insn && insn != BB_END (BLOCK_FOR_INSN (load));
       insn = NEXT_INSN (insn))
    if (DEBUG_BIND_INSN_P (insn))
      for (rtx_insn *gone : value.insns)
	if (reg_mentioned_p (SET_DEST (single_set (gone)), PATTERN (insn)))
	  INSN_VAR_LOCATION_LOC (insn) = gen_rtx_UNKNOWN_VAR_LOC ();
  for (rtx_insn *insn : value.insns)
    delete_insn (insn);
}

unsigned
find_memory_bits ()
{
  mentions.safe_grow_cleared (max_reg_num ());
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      for_each_pseudo (insn, [] (unsigned regno) { mentions[regno]++; });

  for (rtx_insn *insn = get_insns (), *next; insn; insn = next)
    {
      next = NEXT_INSN (insn);
      if (NONJUMP_INSN_P (insn))
	try_store (insn);
    }
  mentions.release ();
  return 0;
}

} // namespace

rtl_opt_pass *
make_pass_cr16_memory_bits (gcc::context *context)
{
  return new cr16_pass<rtl_opt_pass> (context, "cr16-memory-bits", NULL,
				      find_memory_bits);
}

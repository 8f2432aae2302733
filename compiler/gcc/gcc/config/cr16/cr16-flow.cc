/* The last pass: branch on flags that are there, and return instead of jumping.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "insn-attr.h"

/* Replace a jump to a popret, which is no longer, by a copy of it.  */

static void
copy_return (rtx_insn *jump)
{
  rtx_insn *label = JUMP_LABEL_AS_INSN (jump);
  rtx_insn *target = next_active_insn (label);
  if (!target || !returnjump_p (target) || any_condjump_p (target)
      || get_attr_min_length (target) != 2)
    return;

  if (validate_change (jump, &PATTERN (jump), copy_rtx (PATTERN (target)),
		       false))
    {
      JUMP_LABEL (jump) = JUMP_LABEL (target);
      LABEL_NUSES (label)--;
    }
}

/* Adding -1 carries, except when the result is -1.  So let BRANCH, if it tests
   for that, do the addition before it in place of a compare.  */

static void
branch_on_carry (rtx_insn *branch)
{
  rtx choice = SET_SRC (PATTERN (branch)), test = XEXP (choice, 0);
  rtx count = XEXP (test, 0);
  if ((GET_CODE (test) != EQ && GET_CODE (test) != NE) || !REG_P (count)
      || XEXP (test, 1) != constm1_rtx)
    return;

  rtx_insn *add = prev_nonnote_nondebug_insn (branch);
  while (add && INSN_P (add) && GET_CODE (PATTERN (add)) == USE)
    add = prev_nonnote_nondebug_insn (add);
  machine_mode mode = GET_MODE (count);
  if (!add || !NONJUMP_INSN_P (add)
      || !rtx_equal_p (PATTERN (add),
		       gen_rtx_SET (count, plus_constant (mode, count, -1))))
    return;

  auto sum = [=] (machine_mode sum_mode)
    {
      return gen_rtx_UNSPEC (sum_mode, gen_rtvec (2, count, constm1_rtx),
			     UNSPEC_CARRY_ADD);
    };
  rtx carry_test
      = gen_rtx_fmt_ee (GET_CODE (test), VOIDmode, sum (HImode), const0_rtx);
  rtx jump = gen_rtx_SET (pc_rtx, gen_rtx_IF_THEN_ELSE (VOIDmode, carry_test,
							XEXP (choice, 1),
							XEXP (choice, 2)));
  rtvec both = gen_rtvec (2, jump, gen_rtx_SET (count, sum (mode)));
  if (validate_change (branch, &PATTERN (branch),
		       gen_rtx_PARALLEL (VOIDmode, both), false))
    delete_insn (add);
}

/* Where INSN's comparison of a register is, or null.  */

static rtx *
test_of (rtx_insn *insn)
{
  if (GET_CODE (PATTERN (insn)) != SET)
    return NULL;
  rtx *test = &SET_SRC (PATTERN (insn));
  if (GET_CODE (*test) == IF_THEN_ELSE)
    test = &XEXP (*test, 0);
  return COMPARISON_P (*test) && REG_P (XEXP (*test, 0)) ? test : NULL;
}

/* True if INSN, which compares no register, leaves alone the flags that cmp
   sets.  No other instruction touches them.  */

static bool
harmless_to_flags_p (rtx_insn *insn)
{
  rtx pattern = PATTERN (insn);
  return (GET_CODE (pattern) == USE
	  || (GET_CODE (pattern) == SET && !CALL_P (insn)
	      && recog_memoized (insn) >= 0 && !volatile_insn_p (pattern)));
}

/* The insn whose compare the flags hold at some point, and what it compares.  */

struct flags_source
{
  rtx_insn *insn;
  rtx a, b;
};

/* Make the branch in SOURCE show that it sets the flags.  */

static bool
expose_flags (const flags_source &source)
{
  rtx pattern = PATTERN (source.insn);
  if (GET_CODE (pattern) == PARALLEL)
    return true;

  rtx flags
      = gen_rtx_SET (gen_rtx_REG (CCmode, FLAGS_REGNUM),
		     gen_rtx_COMPARE (CCmode, source.a, copy_rtx (source.b)));
  return validate_change (
      source.insn, &PATTERN (source.insn),
      gen_rtx_PARALLEL (VOIDmode, gen_rtvec (2, pattern, flags)), false);
}

/* Make *TEST in INSN read the flags from SOURCE, if they answer it.  */

static bool
reuse_flags (const flags_source &source, rtx_insn *insn, rtx *test)
{
  int code = GET_CODE (*test);
  rtx a = XEXP (*test, 0), b = XEXP (*test, 1);

  if (rtx_equal_p (b, source.a))
    {
      std::swap (a, b);
      code = swap_condition ((rtx_code) code);
    }
  if (!rtx_equal_p (b, source.b))
    cr16_neighbour_test (&code, &b, GET_MODE (a));
  if (!rtx_equal_p (a, source.a) || !rtx_equal_p (b, source.b)
      || !expose_flags (source))
    return false;

  return validate_change (insn, test,
			  gen_rtx_fmt_ee ((rtx_code) code, GET_MODE (*test),
					  gen_rtx_REG (CCmode, FLAGS_REGNUM),
					  const0_rtx),
			  false);
}

/* Implement TARGET_MACHINE_DEPENDENT_REORG.  */

void
cr16_reorg (void)
{
  if (!optimize)
    return;

  rebuild_jump_labels (get_insns ());
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (JUMP_P (insn) && GET_CODE (PATTERN (insn)) == SET
	&& any_condjump_p (insn))
      branch_on_carry (insn);

  hash_map<rtx, flags_source> at_label;
  flags_source flags = {};

  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    {
      if (LABEL_P (insn))
	{
	  rtx_insn *previous = prev_nonnote_nondebug_insn (insn);
	  bool one_way_in
	      = (LABEL_NUSES (insn) == 1 && !LABEL_PRESERVE_P (insn)
		 && previous && BARRIER_P (previous));
	  flags_source *known = one_way_in ? at_label.get (insn) : NULL;
	  flags = known ? *known : flags_source ();
	}
      if (!NONDEBUG_INSN_P (insn))
	continue;

      rtx *test = test_of (insn);
      if (test && !(flags.insn && reuse_flags (flags, insn, test)))
	flags = { JUMP_P (insn) ? insn : NULL, XEXP (*test, 0),
		  XEXP (*test, 1) };
      else if (flags.insn
	       && (!harmless_to_flags_p (insn) || modified_in_p (flags.a, insn)
		   || modified_in_p (flags.b, insn)))
	flags.insn = NULL;

      if (any_condjump_p (insn) && LABEL_P (JUMP_LABEL (insn)))
	at_label.put (JUMP_LABEL (insn), flags);
    }

  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (simplejump_p (insn) && LABEL_P (JUMP_LABEL (insn)))
      copy_return (insn);
}

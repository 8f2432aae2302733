/* The conditions and results of the rules in peepholes.md.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each function returns the replacement, or null if the rule does not apply.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"

/* The 32-bit operand whose halves are LOW and HIGH, or null.  */

static rtx
joined (rtx low, rtx high)
{
  if (REG_P (low) && REG_P (high))
    return (REGNO (high) == REGNO (low) + 1 && REGNO (high) < R12_REGNUM
		? gen_rtx_REG (SImode, REGNO (low))
		: NULL_RTX);
  if (CONST_INT_P (low) && CONST_INT_P (high))
    return gen_int_mode (UINTVAL (high) << 16 | (UINTVAL (low) & 0xffff),
			 SImode);
  if (!MEM_P (low) || !MEM_P (high) || MEM_VOLATILE_P (low)
      || MEM_VOLATILE_P (high)
      || !rtx_equal_p (plus_constant (Pmode, XEXP (low, 0), 2),
		       XEXP (high, 0)))
    return NULL_RTX;
  return gen_rtx_MEM (SImode, XEXP (low, 0));
}

/* One move for OPERANDS[0] = OPERANDS[1] and then OPERANDS[2] = OPERANDS[3].  */

rtx
cr16_joined_move (rtx *operands)
{
  if (REG_P (operands[0])
      && reg_overlap_mentioned_p (operands[0], operands[3]))
    return NULL_RTX;

  for (int low : { 0, 2 })
    {
      rtx both[] = { joined (operands[low], operands[2 - low]),
		     joined (operands[low + 1], operands[3 - low]) };
      if (!both[0] || !both[1] || !cr16_valid_move_p (both, SImode))
	continue;

      rtx set = gen_rtx_SET (both[0], both[1]);
      if (set_rtx_cost (set, false)
	  < (set_rtx_cost (gen_rtx_SET (operands[0], operands[1]), false)
	     + set_rtx_cost (gen_rtx_SET (operands[2], operands[3]), false)))
	return set;
    }
  return NULL_RTX;
}

/* The last of COUNT insns moves OPERANDS[4] to OPERANDS[3], and those before it
   set OPERANDS[0] to OPERANDS[1] + OPERANDS[2], of which the first may be null.
   Return one move that has that sum in its address.  */

rtx
cr16_folded_access (rtx *operands, int count)
{
  rtx sum = operands[0], a = operands[1], b = operands[2];
  int stores = MEM_P (operands[3]);
  rtx mem = operands[4 - stores], other = operands[3 + stores];

  if (!MEM_P (mem) || REGNO (sum) == SP_REGNUM
      || (stores && reg_overlap_mentioned_p (sum, other)))
    return NULL_RTX;
  for (unsigned regno = REGNO (sum); regno < END_REGNO (sum); regno++)
    if (!peep2_regno_dead_p (count, regno)
	&& (stores || !refers_to_regno_p (regno, other)))
      return NULL_RTX;

  cr16_address parts (XEXP (mem, 0));
  if (parts.index || !parts.base || !rtx_equal_p (parts.base, sum))
    return NULL_RTX;

  rtx base = a, displacement = parts.displacement;
  if (REG_P (b))
    base = (cr16_wide_regno_p (REGNO (a)) ? gen_rtx_PLUS (Pmode, a, b)
					  : gen_rtx_PLUS (Pmode, b, a));
  else if (CONST_INT_P (displacement))
    displacement = plus_constant (Pmode, b, INTVAL (displacement));
  else
    return NULL_RTX;

  rtx address = (!base ? displacement
		 : displacement == const0_rtx
		     ? base
		     : gen_rtx_PLUS (Pmode, base, displacement));
  if (!cr16_valid_address_p (address, true))
    return NULL_RTX;
  mem = replace_equiv_address_nv (mem, address);
  return stores ? gen_rtx_SET (mem, other) : gen_rtx_SET (other, mem);
}

/* OPERANDS[2] tests register OPERANDS[0], just loaded from OPERANDS[1].  Return
   the same test made in memory, if it is of one bit.  */

rtx
cr16_memory_bit_test (rtx *operands)
{
  rtx reg = operands[0], subject = XEXP (operands[2], 0);
  rtx_code code = GET_CODE (operands[2]);
  int bit;

  if (XEXP (operands[2], 1) != const0_rtx)
    return NULL_RTX;
  if (GET_CODE (subject) == ZERO_EXTRACT && CONST_INT_P (XEXP (subject, 2)))
    {
      bit = INTVAL (XEXP (subject, 2));
      subject = XEXP (subject, 0);
    }
  else if (code == LT || code == GE)
    {
      bit = GET_MODE_BITSIZE (GET_MODE (subject)) - 1;
      code = code == LT ? NE : EQ;
    }
  else
    return NULL_RTX;

  if (!REG_P (subject) || REGNO (subject) != REGNO (reg)
      || bit >= GET_MODE_BITSIZE (GET_MODE (reg)))
    return NULL_RTX;
  return gen_rtx_fmt_ee (
      code, VOIDmode,
      gen_rtx_ZERO_EXTRACT (HImode, operands[1], const1_rtx, GEN_INT (bit)),
      const0_rtx);
}

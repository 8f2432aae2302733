/* What the files of the CR16C target share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GDB_CR16_TDEP_H
#define GDB_CR16_TDEP_H

#include "gdbarch.h"
#include "opcode/cr16.h"

/* The first sixteen numbers are also DWARF's.  The order is that of the remote
   protocol's "g" packet.  */
enum cr16_regnum
{
  CR16_R0_REGNUM = 0,
  CR16_FIRST_ARG_REGNUM = 2,
  CR16_LAST_ARG_REGNUM = 5,
  CR16_LAST_SCRATCH_REGNUM = 6,
  CR16_R12_REGNUM = CR16_R12,
  CR16_RA_REGNUM = CR16_RA,
  CR16_SP_REGNUM = CR16_SP,
  /* A byte address, unlike ra.  */
  CR16_PC_REGNUM,
  CR16_PSR_REGNUM,
  CR16_ISP_REGNUM,
  CR16_USP_REGNUM,
  CR16_INTBASE_REGNUM,
  CR16_CFG_REGNUM,
  CR16_NUM_REGS,

  /* The pairs r1r0 to r11r10 follow as pseudo registers.  */
  CR16_NUM_PAIRS = 11
};

extern void cr16_init_calls (gdbarch *arch);
extern void cr16_init_frames (gdbarch *arch);

#endif /* GDB_CR16_TDEP_H */

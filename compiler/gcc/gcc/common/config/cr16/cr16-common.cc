/* Option defaults of the CR16C.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "common/common-target.h"
#include "common/common-target-def.h"
#include "opts.h"
#include "flags.h"

/* Implement TARGET_OPTION_OPTIMIZATION_TABLE.  */

static const struct default_options cr16_optimization_table[] = {
  /* A frame pointer costs r13, and debuggers use the call-frame tables.  */
  { OPT_LEVELS_ALL, OPT_fomit_frame_pointer, NULL, 1 },
  /* Some chips have RAM at address 0.  */
  { OPT_LEVELS_ALL, OPT_fdelete_null_pointer_checks, NULL, 0 },
  { OPT_LEVELS_ALL, OPT__param_min_pagesize_, NULL, 0 },
  /* A device register must be accessed at its declared width.  */
  { OPT_LEVELS_ALL, OPT_fstrict_volatile_bitfields, NULL, 1 },
  /* There is no cache, so neither alignment nor cold sections pay.  */
  { OPT_LEVELS_ALL, OPT_falign_functions, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_falign_jumps, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_falign_labels, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_falign_loops, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_freorder_functions, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_fschedule_insns, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_ftree_loop_vectorize, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_ftree_slp_vectorize, NULL, 0 },
  { OPT_LEVELS_NONE, 0, NULL, 0 }
};

#undef TARGET_OPTION_OPTIMIZATION_TABLE
#define TARGET_OPTION_OPTIMIZATION_TABLE cr16_optimization_table

struct gcc_targetm_common targetm_common = TARGETM_COMMON_INITIALIZER;

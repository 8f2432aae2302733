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
  /* The fastest layout is the one that takes the fewest branches.  It puts a
     loop's test last by itself, so only a short one is copied ahead of it.  */
  { OPT_LEVELS_ALL, OPT_freorder_blocks_algorithm_, NULL,
    REORDER_BLOCKS_ALGORITHM_SIMPLE },
  { OPT_LEVELS_ALL, OPT__param_max_loop_header_insns_, NULL, 2 },
  /* These keep values alive for longer than so few registers can afford.  */
  { OPT_LEVELS_ALL, OPT_fcaller_saves, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_fsplit_ivs_in_unroller, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_fpredictive_commoning, NULL, 0 },
  { OPT_LEVELS_SIZE, OPT_ftree_coalesce_vars, NULL, 1 },
  { OPT_LEVELS_SIZE, OPT_fcode_hoisting, NULL, 1 },
  { OPT_LEVELS_1_PLUS_SPEED_ONLY, OPT_ftree_loop_im, NULL, 1 },
  /* Calls and loop branches are dear beside the work of most functions.  */
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT_fpeel_loops, NULL, 1 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT_funroll_loops, NULL, 1 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT_fweb, NULL, 1 },
  { OPT_LEVELS_ALL, OPT_frename_registers, NULL, 0 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT_fgcse_after_reload, NULL, 1 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT__param_max_completely_peel_times_, NULL,
    32 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT__param_max_inline_insns_auto_, NULL,
    30 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT__param_uninlined_function_time_, NULL,
    10 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT__param_inline_min_speedup_, NULL, 10 },
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT__param_max_inline_recursive_depth_auto_,
    NULL, 2 },
  { OPT_LEVELS_NONE, 0, NULL, 0 }
};

#undef TARGET_OPTION_OPTIMIZATION_TABLE
#define TARGET_OPTION_OPTIMIZATION_TABLE cr16_optimization_table

struct gcc_targetm_common targetm_common = TARGETM_COMMON_INITIALIZER;

/* Predefined macros of the CR16C, and its set-up of the C and C++ front ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "target.h"
#include "c-family/c-common.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "attribs.h"
#include "langhooks.h"
#include "plugin.h"
#include "cr16-c.h"

/* Implement TARGET_CPU_CPP_BUILTINS (manual 2.5).  */

void
cr16_cpu_cpp_builtins (cpp_reader *pfile)
{
  static const char *const always[] = { "__NSC_CRCC__",
					"__CRCC_VERSION__=41",
					"__CR__",
					"__CR16__",
					"__CR16C__",
					"_ABRCPP",
					"_NO_NS",
					"_NO_MT",
					"_NO_EX",
					"__NO_LONG_LONG",
					"__embedded_cplusplus",
					"__near=__attribute__((__near__))",
					"__far=__attribute__((__far__))" };

  for (const char *definition : always)
    cpp_define (pfile, definition);

  cpp_define (pfile, TARGET_CR16CPLUS ? "__CR16CP__" : "__CR16CSTD__");
  if (cr16_data_model == CR16_MODEL_NEAR)
    cpp_define (pfile, "__DATA_NEAR__");
  if (TARGET_SMALL_DATA)
    cpp_define (pfile, "__DATA_SMALL__");
  if (cr16_data_model == CR16_MODEL_FAR)
    cpp_define (pfile, "__DATA_FAR__");
}

/* A C call may leave out the last argument of a function that has this
   attribute, and then passes zero.  */
static const attribute_spec optional_last_argument_spec = {
  "optional_last_argument", 0, 0, true, false, false, false, NULL, NULL
};

static void (*front_end_parse_file) (void);

/* Stand in for LANG_HOOKS_PARSE_FILE: no target hook runs at the end of a
   translation unit when only its syntax is checked.  */

static void
parse_and_finish_file (void)
{
  front_end_parse_file ();
  if (seen_error ())
    return;
  cr16_finish_placed_variables ();
  cr16_check_pragmas ();
  cr16_check_system_calls ();
}

/* Implement REGISTER_TARGET_PRAGMAS, the one place where a target can set
   these front ends up.  */

void
cr16_register_pragmas (void)
{
  cr16_init_pragmas ();

  init_attributes ();
  register_attribute (&optional_last_argument_spec);

  front_end_parse_file = lang_hooks.parse_file;
  lang_hooks.parse_file = parse_and_finish_file;
}

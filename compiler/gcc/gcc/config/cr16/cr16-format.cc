/* Marks that tell the linker which printf and scanf conversions to link.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The library's engines refer to their floating-point and 64-bit conversions
   weakly.  An object that may need one names it as an undefined global, which
   pulls it out of the archive.

   printf can only convert a value that some variadic call has passed, so
   looking at those calls covers wrappers, function pointers and formats made
   at run time.  scanf can skip a number without being given anywhere to put
   it ("%*f"), so there only the format can prove anything.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "memmodel.h"
#include "tm_p.h"
#include "cgraph.h"
#include "stringpool.h"
#include "attribs.h"
#include "fold-const.h"
#include "gimple-iterator.h"

namespace
{

enum conversion_need
{
  NEED_FLOAT = 1,
  NEED_LLONG = 2,
  NEED_ALL = NEED_FLOAT | NEED_LLONG
};

enum format_family
{
  FAMILY_PRINTF,
  FAMILY_SCANF,
  FAMILY_COUNT
};

const char *const mark_names[FAMILY_COUNT][2]
    = { { "__printf_float", "__printf_llong" },
	{ "__scanf_float", "__scanf_llong" } };

/* The conversion_need bits of this object.  */
unsigned object_needs[FAMILY_COUNT];

/* Whether it defines a main that has parameters.  The start-up code fetches
   argv only for an object that is marked in the same way.  */
bool main_takes_arguments;

/* Wide formats are not examined.  */
const int WIDE_FORMAT = -1;

const struct format_function
{
  const char *name;
  format_family family;
  int format_index;
} format_functions[] = { { "printf", FAMILY_PRINTF, 0 },
			 { "vprintf", FAMILY_PRINTF, 0 },
			 { "fprintf", FAMILY_PRINTF, 1 },
			 { "vfprintf", FAMILY_PRINTF, 1 },
			 { "sprintf", FAMILY_PRINTF, 1 },
			 { "vsprintf", FAMILY_PRINTF, 1 },
			 { "snprintf", FAMILY_PRINTF, 2 },
			 { "vsnprintf", FAMILY_PRINTF, 2 },
			 { "scanf", FAMILY_SCANF, 0 },
			 { "vscanf", FAMILY_SCANF, 0 },
			 { "fscanf", FAMILY_SCANF, 1 },
			 { "vfscanf", FAMILY_SCANF, 1 },
			 { "sscanf", FAMILY_SCANF, 1 },
			 { "vsscanf", FAMILY_SCANF, 1 },
			 { "wscanf", FAMILY_SCANF, WIDE_FORMAT },
			 { "vwscanf", FAMILY_SCANF, WIDE_FORMAT },
			 { "fwscanf", FAMILY_SCANF, WIDE_FORMAT },
			 { "vfwscanf", FAMILY_SCANF, WIDE_FORMAT },
			 { "swscanf", FAMILY_SCANF, WIDE_FORMAT },
			 { "vswscanf", FAMILY_SCANF, WIDE_FORMAT } };

/* Return the library function that FNDECL stands for, or NULL.  Going by the
   symbol sees through asm labels, weak references and -fno-builtin.  */

const format_function *
find_format_function (tree fndecl)
{
  if (cgraph_node *node = cgraph_node::get (fndecl))
    fndecl = node->ultimate_alias_target ()->decl;
  if (!TREE_PUBLIC (fndecl))
    return NULL;

  const char *name = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (fndecl));
  if (startswith (name, "*_"))
    name += 2;
  for (const format_function &function : format_functions)
    if (strcmp (name, function.name) == 0)
      return &function;
  return NULL;
}

/* Return the needs of FORMAT, a format string of the given FAMILY.  */

unsigned
format_needs (const char *format, format_family family)
{
  unsigned needs = 0;

  for (const char *p = format; (p = strchr (p, '%')) != NULL; p++)
    {
      p++;
      p += strspn (p, "0123456789$*.+-#' m");

      const char *size = p;
      p += strspn (p, "hlLjqzt");
      bool wide
	  = (startswith (size, "ll") || (p != size && strchr ("Ljq", *size)));
      if (*p == 'w')
	{
	  p += p[1] == 'f' ? 2 : 1;
	  wide = startswith (p, "64");
	  p += strspn (p, "0123456789");
	}

      if (*p == '[' && family == FAMILY_SCANF)
	{
	  /* A leading ']' belongs to the set.  */
	  p += p[1] == '^' ? 2 : 1;
	  p = *p ? strchr (p + 1, ']') : NULL;
	}
      if (!p || !*p)
	break;

      if (strchr ("aAeEfFgG", *p))
	needs |= NEED_FLOAT;
      else if (wide)
	needs |= NEED_LLONG;
    }
  return needs;
}

/* Return the printf conversions that could consume a value of TYPE.  */

unsigned
value_needs (tree type)
{
  if (FLOAT_TYPE_P (type))
    return NEED_FLOAT;
  if (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) > LONG_TYPE_SIZE)
    return NEED_LLONG;
  return 0;
}

/* Return the printf conversions that could consume ARG.  */

unsigned
argument_needs (tree arg)
{
  tree type = TREE_TYPE (arg);

  /* "%lln" takes a pointer to a 64-bit integer.  */
  if (POINTER_TYPE_P (type))
    return value_needs (TREE_TYPE (type)) & NEED_LLONG;
  return value_needs (type);
}

/* Add the needs of CALL to those of the object.  */

void
examine_call (const gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  const format_function *function
      = fndecl ? find_format_function (fndecl) : NULL;

  if (function)
    {
      const char *format = NULL;
      if (function->format_index != WIDE_FORMAT
	  && (unsigned) function->format_index < gimple_call_num_args (call))
	format = c_getstr (gimple_call_arg (call, function->format_index));

      if (format)
	{
	  object_needs[function->family]
	      |= format_needs (format, function->family);
	  return;
	}
      if (function->family == FAMILY_SCANF)
	{
	  object_needs[FAMILY_SCANF] = NEED_ALL;
	  return;
	}
    }

  /* Type-generic built-ins such as isnan are declared variadic.  */
  tree fntype = gimple_call_fntype (call);
  if (!fntype || !stdarg_p (fntype)
      || lookup_attribute ("type generic", TYPE_ATTRIBUTES (fntype)))
    return;
  for (unsigned i = type_num_arguments (fntype);
       i < gimple_call_num_args (call); i++)
    object_needs[FAMILY_PRINTF] |= argument_needs (gimple_call_arg (call, i));
}

const pass_data pass_data_format_marks = {
  GIMPLE_PASS,	  /* type */
  "format_marks", /* name */
  OPTGROUP_NONE,  /* optinfo_flags */
  TV_NONE,	  /* tv_id */
  PROP_cfg,	  /* properties_required */
  0,		  /* properties_provided */
  0,		  /* properties_destroyed */
  0,		  /* todo_flags_start */
  0		  /* todo_flags_finish */
};

class pass_format_marks : public gimple_opt_pass
{
public:
  pass_format_marks (gcc::context *context)
      : gimple_opt_pass (pass_data_format_marks, context)
  {
  }

  unsigned int
  execute (function *fun) final override
  {
    basic_block bb;

    if (TREE_PUBLIC (fun->decl) && DECL_ARGUMENTS (fun->decl)
	&& id_equal (DECL_ASSEMBLER_NAME (fun->decl), "main"))
      main_takes_arguments = true;

    FOR_EACH_BB_FN (bb, fun)
      for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
	   gsi_next (&gsi))
	if (const gcall *call = dyn_cast<gcall *> (gsi_stmt (gsi)))
	  examine_call (call);
    return 0;
  }
};

} // anonymous namespace

gimple_opt_pass *
make_pass_cr16_format_marks (gcc::context *context)
{
  return new pass_format_marks (context);
}

/* Write the object's marks to FILE.  */

void
cr16_output_format_marks (FILE *file)
{
  if (main_takes_arguments)
    targetm.asm_out.globalize_label (file, "__main_arguments");
  if (!TARGET_FORMAT_MARKS)
    return;

  /* A call through a pointer may have any format.  */
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    if (node->address_taken)
      if (const format_function *function = find_format_function (node->decl))
	if (function->family == FAMILY_SCANF)
	  object_needs[FAMILY_SCANF] = NEED_ALL;

  for (int family = 0; family < FAMILY_COUNT; family++)
    {
      if (object_needs[family] & NEED_FLOAT)
	targetm.asm_out.globalize_label (file, mark_names[family][0]);
      if (object_needs[family] & NEED_LLONG)
	targetm.asm_out.globalize_label (file, mark_names[family][1]);
    }
}

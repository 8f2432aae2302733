/* Protection from what would silently disagree with the libraries: old C,
   replaced system calls, and options that change the layout of types.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#define INCLUDE_MEMORY
#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "target.h"
#include "c-family/c-common.h"
#include "stringpool.h"
#include "cgraph.h"
#include "intl.h"
#include "c-family/name-hint.h"
#include "c-family/known-headers.h"
#include "cr16-c.h"

/* The functions of the C library that return more than an int and that GCC
   has no built-in for.  */
static const char *const wide_library_functions[]
    = { "_Time",   "asctime",	 "atof",      "atol",	  "atoll",
	"bsearch", "clock",	 "ctime",     "difftime", "div",
	"fdopen",  "fgets",	 "fopen",     "fread",	  "freopen",
	"ftell",   "getenv",	 "gets",      "gmtime",	  "ldiv",
	"lldiv",   "localeconv", "localtime", "lseek",	  "mbstowcs",
	"mktime",  "sbrk",	 "setlocale", "signal",	  "strerror",
	"strtod",  "strtof",	 "strtok",    "strtol",	  "strtold",
	"strtoll", "strtoul",	 "strtoull",  "strxfrm",  "time",
	"tmpfile", "tmpnam",	 "wcstombs" };

/* Return why the library function NAME cannot be called as "int NAME ()", or
   NULL if there is no such reason.  */

static const char *
implicit_call_hazard (const char *name)
{
  const char *const wide = G_("%qs returns more than an %<int%>, so it must "
			      "be declared before it is called");

  for (const char *function : wide_library_functions)
    if (strcmp (name, function) == 0)
      return wide;

  /* GCC calls a built-in by its true type, so the error can be waived.  */
  if (!flag_no_builtin && !warn_builtin_declaration_mismatch)
    return NULL;

  tree id = maybe_get_identifier (
      flag_no_builtin ? ACONCAT (("__builtin_", name, NULL)) : name);
  tree builtin = id ? identifier_global_value (id) : NULL_TREE;
  if (!builtin || TREE_CODE (builtin) != FUNCTION_DECL
      || !fndecl_built_in_p (builtin))
    return NULL;

  /* Type-generic built-ins such as isnan name no argument at all.  */
  tree type = TREE_TYPE (builtin);
  if (stdarg_p (type) && type_num_arguments (type) > 0)
    return G_("%qs takes a variable number of arguments, so it must be "
	      "declared before it is called");
  if (int_size_in_bytes (TREE_TYPE (type)) > INT_TYPE_SIZE / BITS_PER_UNIT)
    return wide;
  return NULL;
}

/* The function ID is being declared implicitly at LOCATION.  If that is known
   to be wrong, report an error and return true.  */

bool
cr16_reject_implicit_declaration (location_t location, tree id)
{
  const char *name = IDENTIFIER_POINTER (id);
  const char *hazard = implicit_call_hazard (name);

  if (!hazard)
    return false;

  auto_diagnostic_group group;
  error_at (location, hazard, name);
  if (const char *header = get_c_stdlib_header_for_name (name))
    inform (location, "include %qs", header);
  return true;
}

/* The system calls whose arguments differ from those of other systems
   (manual 4.3.1), with the size of each argument in bytes.  */
static const struct system_call
{
  const char *name;
  const char *prototype;
  int argument_bytes[3];
} system_calls[] = { { "open", "int open(char *, int, int)", { 4, 2, 2 } },
		     { "read", "int read(int, char *, int)", { 2, 4, 2 } },
		     { "write", "int write(int, char *, int)", { 2, 4, 2 } } };

/* Return true if FNDECL finds its arguments where callers of CALL put them.
   It need not take them all.  */

static bool
arguments_match_p (tree fndecl, const system_call &call)
{
  tree parameter = DECL_ARGUMENTS (fndecl);

  for (int bytes : call.argument_bytes)
    if (parameter)
      {
	if (int_size_in_bytes (TREE_TYPE (parameter)) != bytes)
	  return false;
	parameter = DECL_CHAIN (parameter);
      }
  return !parameter && !stdarg_p (TREE_TYPE (fndecl));
}

/* Warn about replacements of system calls that the library would call with
   other arguments.  Without the header nothing else would notice.  */

void
cr16_check_system_calls (void)
{
  cgraph_node *node;

  if (!flag_hosted)
    return;
  FOR_EACH_DEFINED_FUNCTION (node)
    for (const system_call &call : system_calls)
      if (TREE_PUBLIC (node->decl) && !node->alias
	  && id_equal (DECL_NAME (node->decl), call.name)
	  && id_equal (DECL_ASSEMBLER_NAME (node->decl), call.name)
	  && !arguments_match_p (node->decl, call))
	warning_at (DECL_SOURCE_LOCATION (node->decl),
		    OPT_Wbuiltin_declaration_mismatch,
		    "%qs replaces a system call, which the library calls "
		    "as %qs",
		    call.name, call.prototype);
}

/* Return true if FILE lies in a toolset, whose root holds libexec/crkit.  */

static bool
toolset_file_p (const char *file)
{
  for (const char *end = file; (end = strchr (end, '/')) != NULL; end++)
    {
      char *marker
	  = xasprintf ("%.*s/libexec/crkit", (int) (end - file), file);
      bool found = access (marker, F_OK) == 0;

      free (marker);
      if (found)
	return true;
    }
  return false;
}

/* Return true if LOCATION is in one of the toolset's headers.  Being a system
   header is not enough: a user's library may be built with -I and used with
   -isystem, and must see one layout.  */

bool
cr16_library_location_p (location_t location)
{
  location = linemap_resolve_location (line_table, location,
				       LRK_MACRO_EXPANSION_POINT, NULL);
  return (in_system_header_at (location)
	  && toolset_file_p (LOCATION_FILE (location)));
}

cr16_library_alignment::cr16_library_alignment (location_t location)
    : m_saved (maximum_field_alignment)
{
  /* Any other value comes from #pragma pack.  */
  if (m_saved != 0
      && m_saved == (unsigned) initial_max_fld_align * BITS_PER_UNIT
      && cr16_library_location_p (location))
    maximum_field_alignment = 0;
}

cr16_library_alignment::~cr16_library_alignment ()
{
  maximum_field_alignment = m_saved;
}

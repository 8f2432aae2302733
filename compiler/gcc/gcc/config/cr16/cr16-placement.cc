/* Variables with a place of their own: small data, cregister and peripheral.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cgraph.h"

/* The memory region that variable DECL's cregister attribute names, or null.  */

const char *
cr16_cregister_region (const_tree decl)
{
  tree attribute = lookup_attribute ("cregister", DECL_ATTRIBUTES (decl));
  return (attribute ? TREE_STRING_POINTER (TREE_VALUE (TREE_VALUE (attribute)))
		    : NULL);
}

/* True if DECL, which is being declared, may turn out to be small data.  What
   the libraries declare is not, and neither are constants, which are in ROM.  */

bool
cr16_small_data_candidate_p (tree decl)
{
  return (TARGET_SMALL_DATA && VAR_P (decl) && is_global_var (decl)
	  && !DECL_IN_SYSTEM_HEADER (decl)
	  && TREE_TYPE (decl) != error_mark_node
	  && !TYPE_READONLY (strip_array_types (TREE_TYPE (decl))));
}

/* True if variable DECL lies in the small-data area.  It stays there when the
   optimizers find that it is never written: its symbol may be in use by then.  */

bool
cr16_small_data_p (const_tree decl)
{
  if (!cr16_has_attribute_p (decl, "cr16 small"))
    return false;
  for (const char *other : { "near", "far", "section", "cr16 section",
			     "noinit", "cregister", "peripheral" })
    if (cr16_has_attribute_p (decl, other))
      return false;
  /* It may be missing, and so at address 0.  */
  return !(DECL_EXTERNAL (decl) && DECL_WEAK (decl));
}

static const char *
string_argument (tree arguments)
{
  tree value = TREE_VALUE (arguments);
  return TREE_CODE (value) == STRING_CST ? TREE_STRING_POINTER (value) : "";
}

/* True if ARGUMENTS suit the cregister attribute.  The linker finds each
   access's shortest form, so near and far come to the same.  */

bool
cr16_valid_cregister_p (tree arguments)
{
  const char *region = string_argument (arguments);
  if (!ISIDST (*region))
    return false;
  /* The terminator is no identifier character.
     NOLINTNEXTLINE(clang-analyzer-security.ArrayBound)  */
  while (ISIDNUM (*region))
    region++;

  const char *reach
      = (TREE_CHAIN (arguments) ? string_argument (TREE_CHAIN (arguments))
				: "near");
  return !*region
	 && (strcmp (reach, "near") == 0 || strcmp (reach, "far") == 0);
}

/* Let any number of files define peripheral NODE, and keep the optimizers from
   taking it for memory that starts as zero.  */

static void
finish_peripheral (varpool_node *node)
{
  tree decl = node->decl;

  if (DECL_INITIAL (decl) || !TREE_PUBLIC (decl))
    {
      error_at (DECL_SOURCE_LOCATION (decl),
		"peripheral %qD must have external linkage and no initializer",
		decl);
      return;
    }
  make_decl_one_only (decl, DECL_ASSEMBLER_NAME (decl));
  TREE_READONLY (decl) = 0;
  DECL_PRESERVE_P (decl) = 1;
  node->force_output = true;
}

/* Called when a translation unit has been parsed, and each variable's last
   declaration is known.  */

void
cr16_finish_placed_variables (void)
{
  varpool_node *node;

  FOR_EACH_VARIABLE (node)
    {
      tree decl = node->decl;
      bool peripheral = cr16_has_attribute_p (decl, "peripheral");

      if (!peripheral && !cr16_cregister_region (decl))
	continue;
      if (cr16_has_attribute_p (decl, "section")
	  || cr16_has_attribute_p (decl, "cr16 section"))
	error_at (DECL_SOURCE_LOCATION (decl),
		  "%qD cannot have a section as "
		  "well as %<cregister%> or %<peripheral%>",
		  decl);
      DECL_COMMON (decl) = 0;
      if (peripheral && node->definition && !DECL_EXTERNAL (decl))
	finish_peripheral (node);
    }
}

/* The section of DECL if it is a peripheral or in a cregister region, or null.
   KIND is "rdata", "data" or "bss".  */

const char *
cr16_placed_section_name (const_tree decl, const char *kind)
{
  bool peripheral = cr16_has_attribute_p (decl, "peripheral");
  const char *region = cr16_cregister_region (decl);

  if (!region)
    return peripheral ? ".peripheral" : NULL;
  return ggc_strdup (ACONCAT (
      (".cregister.", region, ".", peripheral ? "peripheral" : kind, NULL)));
}

/* True if NAME is such a section, and has no contents.  */

bool
cr16_placed_section_empty_p (const char *name)
{
  if (!startswith (name, ".cregister."))
    return startswith (name, ".peripheral");

  const char *kind = strchr (name + strlen (".cregister."), '.');
  return kind
	 && (startswith (kind, ".bss") || startswith (kind, ".peripheral"));
}

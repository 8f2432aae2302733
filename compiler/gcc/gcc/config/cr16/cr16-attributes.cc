/* Function and variable attributes of the CR16C.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"

/* Set by the C and C++ front ends, to turn pragmas into attributes.  */
void (*cr16_pragma_attributes_hook) (tree, tree *);

bool
cr16_has_attribute_p (const_tree decl, const char *name)
{
  return decl && lookup_attribute (name, DECL_ATTRIBUTES (decl));
}

/* True if function DECL handles an interrupt or a trap (manual 3.2.1).  */

bool
cr16_handler_p (const_tree decl)
{
  return cr16_has_attribute_p (decl, "interrupt")
	 || cr16_has_attribute_p (decl, "trap");
}

bool
cr16_naked_p (const_tree decl)
{
  return cr16_has_attribute_p (decl, "naked");
}

/* True if the current function may return with a bare "jump (ra)" from code
   that runs before its prologue.  */

bool
cr16_plain_function_p (void)
{
  return (!cr16_handler_p (current_function_decl)
	  && !cr16_naked_p (current_function_decl)
	  && !DECL_STATIC_CHAIN (current_function_decl));
}

static tree
handle_function_attribute (tree *node, tree name, tree, int, bool *no_add)
{
  if (TREE_CODE (*node) != FUNCTION_DECL)
    {
      error ("%qE attribute applies only to functions", name);
      *no_add = true;
    }
  return NULL_TREE;
}

static tree
handle_variable_attribute (tree *node, tree name, tree, int, bool *no_add)
{
  if (!VAR_P (*node) || !is_global_var (*node))
    {
      error ("%qE attribute applies only to global and static variables",
	     name);
      *no_add = true;
    }
  return NULL_TREE;
}

static tree
handle_cregister (tree *node, tree name, tree arguments, int flags,
		  bool *no_add)
{
  if (!cr16_valid_cregister_p (arguments))
    {
      error ("%qE takes the name of a memory region as a string, and then "
	     "perhaps %<near%> or %<far%>",
	     name);
      *no_add = true;
    }
  return handle_variable_attribute (node, name, arguments, flags, no_add);
}

static const attribute_spec::exclusions model_exclusions[]
    = { { "near", true, true, true },
	{ "far", true, true, true },
	{ NULL, false, false, false } };

/* Users cannot write the names that hold a space.  */
static const attribute_spec cr16_attributes[] = {
  { "interrupt", 0, 0, true, false, false, false, handle_function_attribute,
    NULL },
  { "trap", 0, 0, true, false, false, false, handle_function_attribute, NULL },
  { "naked", 0, 0, true, false, false, false, handle_function_attribute,
    NULL },
  { "near", 0, 0, true, false, false, false, handle_variable_attribute,
    model_exclusions },
  { "far", 0, 0, true, false, false, false, handle_variable_attribute,
    model_exclusions },
  { "cregister", 1, 2, true, false, false, false, handle_cregister, NULL },
  { "peripheral", 0, 0, true, false, false, false, handle_variable_attribute,
    NULL },
  { "cr16 small", 0, 0, true, false, false, false, NULL, NULL },
  { "cr16 section", 1, 1, true, false, false, false, NULL, NULL },
  { "cr16 model", 1, 1, true, false, false, false, NULL, NULL }
};

const scoped_attribute_specs cr16_attribute_table
    = { "gnu", { cr16_attributes } };

/* Implement TARGET_INSERT_ATTRIBUTES.  */

void
cr16_insert_attributes (tree decl, tree *attributes)
{
  if (cr16_pragma_attributes_hook)
    cr16_pragma_attributes_hook (decl, attributes);

  auto add = [attributes] (const char *name, tree arguments)
    {
      *attributes = tree_cons (get_identifier (name), arguments, *attributes);
    };

  /* Merging two equal handlers would make one call the other.  */
  if (TREE_CODE (decl) == FUNCTION_DECL
      && (lookup_attribute ("interrupt", *attributes)
	  || lookup_attribute ("trap", *attributes)))
    add ("noipa", NULL_TREE);

  if (cr16_small_data_candidate_p (decl))
    add ("cr16 small", NULL_TREE);

  /* Link-time optimization sees one -mdata-model, but modules may differ.  */
  if (flag_lto && VAR_P (decl) && is_global_var (decl))
    add ("cr16 model",
	 build_tree_list (NULL_TREE,
			  build_int_cst (integer_type_node, cr16_data_model)));
}

/* True if DECL is a function of the user's that has a vector's name.  */

static bool
vector_p (tree decl)
{
  return (TREE_CODE (decl) == FUNCTION_DECL && DECL_NAME (decl)
	  && startswith (IDENTIFIER_POINTER (DECL_NAME (decl)), "__vector_")
	  && !DECL_ARTIFICIAL (decl));
}

/* Implement TARGET_MANGLE_DECL_ASSEMBLER_NAME.  The dispatch table must find a
   handler that is written in C++.  */

tree
cr16_assembler_name (tree decl, tree mangled)
{
  return vector_p (decl) && TREE_PUBLIC (decl) ? DECL_NAME (decl) : mangled;
}

/* Implement TARGET_SET_CURRENT_FUNCTION, to check each definition once.  */

void
cr16_check_function (tree decl)
{
  if (!decl || !DECL_NAME (decl) || !DECL_INITIAL (decl) || in_lto_p
      || !cr16_first_visit_p ())
    return;

  location_t where = DECL_SOURCE_LOCATION (decl);
  tree type = TREE_TYPE (decl);
  tree arguments = TYPE_ARG_TYPES (type);

  if (cr16_handler_p (decl))
    {
      if (!VOID_TYPE_P (TREE_TYPE (type)) || DECL_ARGUMENTS (decl)
	  || (arguments && arguments != void_list_node))
	error_at (where,
		  "handler %qD must take no arguments and return "
		  "%<void%>",
		  decl);
      if (vector_p (decl) && !TREE_PUBLIC (decl))
	error_at (where, "%qD names a vector, so it cannot be static", decl);
    }
  else if (vector_p (decl) && !cr16_naked_p (decl))
    error_at (where,
	      "%qD names a vector, so it must be declared a handler "
	      "with %<#pragma interrupt%> or the %<interrupt%> attribute",
	      decl);
}

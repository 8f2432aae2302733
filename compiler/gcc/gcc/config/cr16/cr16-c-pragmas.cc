/* The interrupt, trap and section pragmas (manual 3.2).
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
#include "c-family/c-pragma.h"
#include "cr16-c.h"

/* A pragma comes before the things that it names, so each name waits
   here for its declarations.  */

enum request_kind
{
  REQUEST_INTERRUPT,
  REQUEST_TRAP,
  REQUEST_SECTION
};

/* The handler pragmas are spelled like the attributes that they stand for.  */
static const char *const pragma_spellings[]
    = { "interrupt", "trap", "section" };

struct pragma_request
{
  request_kind kind;
  const char *name;
  /* The section's name without its alignment suffix, or NULL.  */
  const char *section;
  location_t location;

  /* What the declarations of NAME have shown so far.  */
  bool declared;
  bool read_only;
  bool tentative;
  bool initialized;
};

/* The requests, in source order and by name.  */
static vec<pragma_request *> requests;
static hash_map<nofree_string_hash, pragma_request *> *request_by_name;

/* Return true if DECL is the sort of thing that REQUEST can name.  */

static bool
request_fits_p (const pragma_request *request, tree decl)
{
  if (DECL_CONTEXT (decl) && TYPE_P (DECL_CONTEXT (decl)))
    return false;
  if (request->kind != REQUEST_SECTION)
    return TREE_CODE (decl) == FUNCTION_DECL;
  return VAR_P (decl) && (!current_function_decl || DECL_EXTERNAL (decl));
}

/* Note that DECL answers REQUEST, and return ATTRIBUTES with the attribute
   that REQUEST stands for.  */

static tree
fulfil_request (pragma_request *request, tree decl, tree attributes)
{
  request->declared = true;
  if (request->kind != REQUEST_SECTION)
    return tree_cons (get_identifier (pragma_spellings[request->kind]),
		      NULL_TREE, attributes);

  request->read_only = TYPE_READONLY (strip_array_types (TREE_TYPE (decl)));
  request->tentative |= DECL_COMMON (decl) && !DECL_EXTERNAL (decl);
  request->initialized |= DECL_INITIAL (decl) != NULL_TREE;
  tree section
      = build_string (strlen (request->section) + 1, request->section);
  return tree_cons (get_identifier ("cr16 section"),
		    build_tree_list (NULL_TREE, fix_string_type (section)),
		    attributes);
}

/* Implement cr16_pragma_attributes_hook.  */

static void
insert_pragma_attributes (tree decl, tree *attributes)
{
  if (!VAR_OR_FUNCTION_DECL_P (decl) || !DECL_NAME (decl))
    return;

  pragma_request **request
      = request_by_name->get (IDENTIFIER_POINTER (DECL_NAME (decl)));
  if (request && request_fits_p (*request, decl))
    *attributes = fulfil_request (*request, decl, *attributes);
}

/* Diagnose REQUEST if ID, which it names, has been declared already.  */

static void
check_request_order (pragma_request *request, tree id)
{
  tree decl = identifier_global_value (id);
  if (decl && VAR_OR_FUNCTION_DECL_P (decl)
      && !DECL_IS_UNDECLARED_BUILTIN (decl))
    {
      auto_diagnostic_group group;
      const char *spelling = pragma_spellings[request->kind];

      /* A later definition still picks the request up.  */
      if (DECL_INITIAL (decl))
	error_at (request->location,
		  "%<#pragma %s%> must come before the definition of %qE",
		  spelling, id);
      else if (!warning_at (request->location, OPT_Wpragmas,
			    "%<#pragma %s%> should come before any "
			    "declaration of %qE",
			    spelling, id))
	return;
      inform (DECL_SOURCE_LOCATION (decl), "%qE was declared here", id);
    }
}

/* Record that a pragma of the given KIND at LOCATION names ID.  */

static void
add_request (request_kind kind, tree id, const char *section,
	     location_t location)
{
  if (pragma_request **slot = request_by_name->get (IDENTIFIER_POINTER (id)))
    {
      const pragma_request *earlier = *slot;
      if ((section == NULL) != (earlier->section == NULL)
	  || (section && strcmp (section, earlier->section) != 0))
	{
	  auto_diagnostic_group group;
	  error_at (location, "conflicting pragmas for %qE", id);
	  inform (earlier->location, "the earlier one is here");
	}
      return;
    }

  pragma_request *request = XCNEW (pragma_request);
  request->kind = kind;
  request->name = xstrdup (IDENTIFIER_POINTER (id));
  request->section = section;
  request->location = location;
  check_request_order (request, id);
  requests.safe_push (request);
  request_by_name->put (request->name, request);
}

/* Parse "name, ..., name)" up to the end of a pragma of the given KIND.
   Return false if it is malformed.  */

static bool
parse_names (request_kind kind, const char *section)
{
  tree token;
  location_t location;
  cpp_ttype type;

  do
    {
      if (pragma_lex (&token, &location) != CPP_NAME)
	return false;
      add_request (kind, token, section, location);
      type = pragma_lex (&token);
    }
  while (type == CPP_COMMA);

  if (type != CPP_CLOSE_PAREN)
    return false;
  type = pragma_lex (&token);
  if (type == CPP_SEMICOLON)
    type = pragma_lex (&token);
  return type == CPP_EOF;
}

/* Handle #pragma interrupt and #pragma trap.  A malformed one is an error,
   since ignoring it would leave a handler that returns like a function.  */

template <request_kind kind>
static void
handle_handler_pragma (cpp_reader *)
{
  tree token;

  if (pragma_lex (&token) != CPP_OPEN_PAREN || !parse_names (kind, NULL))
    error ("expected %<#pragma %s (function_name)%>", pragma_spellings[kind]);
}

/* Return true if NAME can stand unquoted in a .section directive.  */

static bool
valid_section_name_p (const char *name)
{
  for (const char *p = name; *p; p++)
    if (!ISIDNUM (*p) && *p != '.' && *p != '$')
      return false;
  return *name != '\0';
}

/* Handle #pragma section.  */

static void
handle_section_pragma (cpp_reader *)
{
  tree token;

  if (pragma_lex (&token) == CPP_OPEN_PAREN
      && pragma_lex (&token) == CPP_STRING)
    {
      const char *section = xstrdup (TREE_STRING_POINTER (token));
      if (!valid_section_name_p (section))
	{
	  error ("%qs is not a valid section name", section);
	  return;
	}
      if (pragma_lex (&token) == CPP_COMMA
	  && parse_names (REQUEST_SECTION, section))
	return;
    }
  error ("expected %<#pragma section (\"section_name\", variable, ...)%>");
}

/* Warn about the requests that did not have the effect their author meant.  */

void
cr16_check_pragmas (void)
{
  hash_map<nofree_string_hash, const pragma_request *> first_in_section;

  for (const pragma_request *request : requests)
    {
      if (!request->declared)
	{
	  warning_at (request->location, OPT_Wpragmas,
		      "%<#pragma %s%> has no effect: no declaration of %qs "
		      "follows it",
		      pragma_spellings[request->kind], request->name);
	  continue;
	}
      if (!request->section)
	continue;
      if (request->tentative && !request->initialized)
	{
	  warning_at (request->location, OPT_Wpragmas,
		      "%qs has no initializer, so it goes to the common "
		      "section and not to %qs",
		      request->name, request->section);
	  continue;
	}

      bool seen;
      const pragma_request *&first
	  = first_in_section.get_or_insert (request->section, &seen);
      if (!seen)
	first = request;
      else if (first->read_only != request->read_only)
	warning_at (request->location, OPT_Wpragmas,
		    "section %qs mixes constant and writable variables: "
		    "%qs and %qs",
		    request->section, first->name, request->name);
    }
}

/* Register the pragmas.  Macros are expanded, so that a board's
   header can give its vectors readable names.  */

void
cr16_init_pragmas (void)
{
  c_register_pragma_with_expansion (NULL, "interrupt",
				    handle_handler_pragma<REQUEST_INTERRUPT>);
  c_register_pragma_with_expansion (NULL, "trap",
				    handle_handler_pragma<REQUEST_TRAP>);
  c_register_pragma_with_expansion (NULL, "section", handle_section_pragma);

  request_by_name = new hash_map<nofree_string_hash, pragma_request *>;
  cr16_pragma_attributes_hook = insert_pragma_attributes;
}

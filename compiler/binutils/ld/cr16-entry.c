/* The entry point: which symbol it is, and getting it to the reset address.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include "elf/cr16.h"

/* The section that sections.ld is to take for .start.  */
static asection *start_section;

/* The manual's entry is `start' and GNU's is `_start'; either serves for the
   other.  But `_start' is also what a C function called start becomes.  */

static bool
gnu_entry_defined_p (void)
{
  cr16_symbol *symbol = cr16_defined ("_start");

  if (symbol == NULL)
    return false;
  if (!cr16_library_named_p ("start"))
    return true;
  FOR_EACH_OBJECT (abfd)
    if (cr16_compiled_p (abfd) && cr16_refers_p (abfd, symbol))
      return false;
  return (cr16_section_of ("_start") == NULL
	  || cr16_user_assembly_p (symbol->u.def.section->owner));
}

static const char *
entry_name (void)
{
  const char *asked = entry_symbol.name != NULL ? entry_symbol.name : "start";

  if (cr16_defined (asked) != NULL
      || (strcmp (asked, "start") != 0 && strcmp (asked, "_start") != 0))
    return asked;
  return gnu_entry_defined_p () ? "_start" : "start";
}

cr16_symbol *
cr16_entry (void)
{
  return cr16_defined (entry_name ());
}

/* Whether the entry goes in .start.  With -Ttext, or in a program that is
   all assembly, the user expects .text to be the whole of the code.  */

static bool
use_start_p (void)
{
  if (!cr16_default_layout || cr16_address_given_p (".text"))
    return false;
  FOR_EACH_OBJECT (abfd)
    if (cr16_compiled_p (abfd) || cr16_from_toolset_p (abfd))
      return true;
  return false;
}

void
cr16_want_entry (void)
{
  cr16_want (entry_name ());

  /* An entry in the middle of its section is reached by a branch.  */
  cr16_symbol *entry = cr16_entry ();
  if (entry != NULL && entry->u.def.value != 0 && use_start_p ())
    cr16_want ("___reset");
}

void
cr16_bind_entry (void)
{
  cr16_symbol *entry = cr16_entry ();

  /* Naming it makes ld warn if it is missing.  Bare assembly may have none.  */
  if (entry != NULL || use_start_p ())
    entry_symbol.name = entry_name ();
  if (entry == NULL)
    return;
  if (cr16_undefined_p ("start"))
    cr16_alias ("start", entry);

  if (cr16_undefined_p ("___entry"))
    cr16_alias ("___entry", entry);
  else if (use_start_p ())
    start_section = cr16_section_of (entry_symbol.name);
}

bool
cr16_belongs_in_start_p (const asection *sec)
{
  return sec == start_section;
}

static lang_wild_statement_type *
first_filled_pattern (const cr16_output *os)
{
  for (lang_statement_union_type *s = os->children.head; s != NULL;
       s = s->header.next)
    if (s->header.type == lang_wild_statement_enum)
      for (lang_statement_union_type *child = s->wild_statement.children.head;
	   child != NULL; child = child->header.next)
	if (child->header.type == lang_input_section_enum
	    && child->input_section.section->size != 0)
	  return &s->wild_statement;
  return NULL;
}

/* Whether USER calls the start of SEC, or has a code pointer to it.  */

static bool
calls_p (asection *user, const asection *sec)
{
  bfd *abfd = user->owner;
  const Elf_Internal_Rela *relocs
      = _bfd_elf_link_read_relocs (abfd, user, NULL, NULL, true);

  for (size_t i = 0; relocs != NULL && i < user->reloc_count; i++)
    {
      unsigned type = ELF32_R_TYPE (relocs[i].r_info);
      size_t global
	  = ELF32_R_SYM (relocs[i].r_info) - elf_symtab_hdr (abfd).sh_info;
      if (global >= cr16_count_globals (abfd)
	  || (type != R_CR16_DISP24 && type != R_CR16_DISP24a
	      && type != R_CR16_NUM32a && type != R_CR16_IMM32a))
	continue;

      const cr16_symbol *symbol = &elf_sym_hashes (abfd)[global]->root;
      if (cr16_defined_p (symbol) && symbol->u.def.section == sec
	  && symbol->u.def.value == 0)
	return true;
    }
  return false;
}

/* Whether SEC may be meant for the reset address: it is the user's assembly,
   and either leads on to the program or is no subroutine of it.  */

static bool
may_be_for_reset_p (const asection *sec)
{
  if (!cr16_user_assembly_p (sec->owner))
    return false;
  if (cr16_refers_p (sec->owner, cr16_entry ())
      || cr16_refers_p (sec->owner, cr16_defined ("_main")))
    return true;
  FOR_EACH_OBJECT (abfd)
    if (abfd != sec->owner && bfd_get_flavour (abfd) == bfd_target_elf_flavour)
      FOR_EACH_SECTION (user, abfd)
	if (cr16_live_p (user) && calls_p (user, sec))
	  return false;
  return true;
}

/* A script that just says `*(.text)' would start the processor in whichever
   function was linked first.  Put the entry there, unless the place is taken
   by something that may be meant for it.  */

void
cr16_move_entry_first (void)
{
  asection *sec = cr16_section_of (entry_name ());

  if (!cr16_live_p (sec) || cr16_entry ()->u.def.value != 0)
    return;

  cr16_output *os = lang_output_section_get (sec->output_section);
  lang_wild_statement_type *pattern = first_filled_pattern (os);
  if (pattern == NULL || pattern->filename != NULL)
    return;

  lang_statement_union_type *s = pattern->children.head;
  while (s->input_section.section->size == 0)
    s = s->header.next;

  asection *first = s->input_section.section;
  if (first != sec && cr16_kind_p (first, CR16_CODE)
      && pattern->section_list != NULL
      && cr16_family_pattern_p (pattern->section_list->spec.name)
      && !may_be_for_reset_p (first))
    cr16_move_sections (&sec, 1,
			(struct cr16_place){ os, &pattern->children,
					     &pattern->children.head });
}

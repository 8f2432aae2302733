/* What garbage collection must keep.  It is on by default, for scripts that
   were written without KEEP, so by default it may drop only the compiler's
   and the toolset's sections of the standard families.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#undef NAME
#include <ldgram.h>

/* Collection is on because nobody said otherwise.  */
static bool by_default;

/* WILD is taking SEC by PATTERN.  A script that names a file, or a section
   that is no whole family, has a purpose for it.  Register blocks stay even
   under --gc-sections, since each one's address depends on those before.  */

void
cr16_keep_if_placed (const lang_wild_statement_type *wild, const char *pattern,
		     asection *sec)
{
  if ((sec->flags & SEC_ALLOC) == 0 || strcmp (pattern, "*") == 0)
    return;
  if (cr16_peripheral_p (sec)
      || (by_default
	  && (wild->filename != NULL || !cr16_family_pattern_p (pattern))))
    sec->flags |= SEC_KEEP;
}

static void
keep_symbols_in (const etree_type *tree)
{
  if (tree == NULL)
    return;
  switch (tree->type.node_class)
    {
    case etree_name:
      if (tree->type.node_code == NAME
	  && cr16_section_of (tree->name.name) != NULL)
	cr16_section_of (tree->name.name)->flags |= SEC_KEEP;
      break;
    case etree_trinary:
      keep_symbols_in (tree->trinary.cond);
      keep_symbols_in (tree->trinary.lhs);
      keep_symbols_in (tree->trinary.rhs);
      break;
    case etree_binary:
      keep_symbols_in (tree->binary.lhs);
      keep_symbols_in (tree->binary.rhs);
      break;
    case etree_unary:
    case etree_assert:
      keep_symbols_in (tree->unary.child);
      break;
    case etree_assign:
    case etree_provide:
    case etree_provided:
      keep_symbols_in (tree->assign.src);
      break;
    default:
      break;
    }
}

static void
keep_symbols_of_statement (lang_statement_union_type *statement)
{
  if (statement->header.type == lang_assignment_statement_enum)
    keep_symbols_in (statement->assignment_statement.exp);
  else if (statement->header.type == lang_data_statement_enum)
    keep_symbols_in (statement->data_statement.exp);
}

/* The compiler gives each of its symbols a type, so one without came from
   an asm statement.  */

static void
keep_inline_assembly (bfd *abfd)
{
  for (size_t i = 0; i < cr16_count_globals (abfd); i++)
    {
      const struct elf_link_hash_entry *symbol = elf_sym_hashes (abfd)[i];

      if (symbol != NULL && symbol->type == STT_NOTYPE
	  && cr16_defined_p (&symbol->root)
	  && symbol->root.u.def.section->owner == abfd)
	symbol->root.u.def.section->flags |= SEC_KEEP;
    }
}

static bool
root_p (asection *sec)
{
  if ((sec->flags & (SEC_ALLOC | SEC_EXCLUDE)) != SEC_ALLOC || sec->size == 0)
    return false;
  if (cr16_kind_p (sec, CR16_CTOR) || cr16_kind_p (sec, CR16_DTOR))
    return true;
  if (!by_default || cr16_from_toolset_p (sec->owner)
      || cr16_peripheral_p (sec))
    return false;
  return (cr16_user_assembly_p (sec->owner)
	  || cr16_family_of (sec->name) == NULL
	  || cr16_kind_p (sec, CR16_NOINIT));
}

void
cr16_choose_roots (void)
{
  by_default = (!cr16_options.gc_chosen && cr16_entry () != NULL
		&& is_elf_hash_table (link_info.hash));
  if (by_default)
    link_info.gc_sections = true;

  /* The hardware can find the table without a symbol.  */
  if (by_default && cr16_section_of ("__dispatch_table") != NULL)
    cr16_section_of ("__dispatch_table")->flags |= SEC_KEEP;

  lang_for_each_statement (keep_symbols_of_statement);
  FOR_EACH_OBJECT (abfd)
    {
      if ((abfd->flags & BFD_PLUGIN) != 0)
	continue;
      FOR_EACH_SECTION (sec, abfd)
	if (root_p (sec))
	  sec->flags |= SEC_KEEP;
      if (by_default && cr16_compiled_p (abfd) && !cr16_from_toolset_p (abfd))
	keep_inline_assembly (abfd);
    }
}

/* Looking at global symbols, and defining them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

cr16_symbol *
cr16_lookup (const char *name)
{
  return bfd_link_hash_lookup (link_info.hash, name, false, false, true);
}

bool
cr16_defined_p (const cr16_symbol *symbol)
{
  return symbol != NULL
	 && (symbol->type == bfd_link_hash_defined
	     || symbol->type == bfd_link_hash_defweak);
}

/* Return the symbol NAME if it is defined, else null.  */

cr16_symbol *
cr16_defined (const char *name)
{
  cr16_symbol *symbol = cr16_lookup (name);

  return cr16_defined_p (symbol) ? symbol : NULL;
}

/* Whether NAME is referred to, even weakly, and not defined.  */

bool
cr16_undefined_p (const char *name)
{
  cr16_symbol *symbol = cr16_lookup (name);

  return symbol != NULL
	 && (symbol->type == bfd_link_hash_undefined
	     || symbol->type == bfd_link_hash_undefweak);
}

/* Return the length of elf_sym_hashes (ABFD).  */

size_t
cr16_count_globals (bfd *abfd)
{
  if (bfd_get_flavour (abfd) != bfd_target_elf_flavour
      || (abfd->flags & BFD_PLUGIN) != 0 || elf_sym_hashes (abfd) == NULL)
    return 0;
  return (NUM_SHDR_ENTRIES (&elf_symtab_hdr (abfd))
	  - elf_symtab_hdr (abfd).sh_info);
}

/* Whether ABFD names SYMBOL without defining it.  */

bool
cr16_refers_p (bfd *abfd, const cr16_symbol *symbol)
{
  if (symbol == NULL
      || (cr16_defined_p (symbol) && symbol->u.def.section->owner == abfd))
    return false;

  for (size_t i = 0; i < cr16_count_globals (abfd); i++)
    if ((const cr16_symbol *) elf_sym_hashes (abfd)[i] == symbol)
      return true;
  return false;
}

/* Return the input section that defines NAME, or null.  */

asection *
cr16_section_of (const char *name)
{
  cr16_symbol *symbol = cr16_defined (name);

  if (symbol == NULL || symbol->u.def.section->owner == NULL
      || symbol->u.def.section->owner == link_info.output_bfd)
    return NULL;
  return symbol->u.def.section;
}

bfd_vma
cr16_section_address (const asection *sec)
{
  return sec->output_section->vma + sec->output_offset;
}

bfd_vma
cr16_address (const cr16_symbol *symbol)
{
  const asection *sec = symbol->u.def.section;

  return (symbol->u.def.value
	  + (sec->output_section != NULL ? cr16_section_address (sec) : 0));
}

static cr16_symbol *
create (const char *name)
{
  cr16_symbol *symbol
      = bfd_link_hash_lookup (link_info.hash, name, true, true, true);

  if (symbol == NULL)
    xmalloc_failed (strlen (name));
  return symbol;
}

/* Define NAME, or move it.  */

void
cr16_define (const char *name, asection *sec, bfd_vma offset)
{
  cr16_symbol *symbol = create (name);

  symbol->type = bfd_link_hash_defined;
  symbol->u.def.section = sec;
  symbol->u.def.value = offset;
  if (is_elf_hash_table (link_info.hash))
    {
      struct elf_link_hash_entry *elf = (struct elf_link_hash_entry *) symbol;

      elf->def_regular = elf->mark = 1;
      elf->non_elf = 0;
      elf->size = 0;
      elf->type = STT_NOTYPE;
    }
}

static struct alias
{
  cr16_symbol *symbol;
  const cr16_symbol *original;
} *aliases;
static size_t alias_count;

/* Make NAME another name for ORIGINAL.  */

void
cr16_alias (const char *name, const cr16_symbol *original)
{
  cr16_define (name, original->u.def.section, original->u.def.value);
  aliases = XRESIZEVEC (struct alias, aliases, alias_count + 1);
  aliases[alias_count++] = (struct alias){ cr16_lookup (name), original };
}

/* An original that the script defines changes with each layout.  */

void
cr16_update_aliases (void)
{
  for (const struct alias *a = aliases; a < aliases + alias_count; a++)
    {
      a->symbol->u.def.section = a->original->u.def.section;
      a->symbol->u.def.value = a->original->u.def.value;
    }
}

/* Have the next search of the libraries fetch NAME, if one of them has it.  */

void
cr16_want (const char *name)
{
  if (cr16_defined (name) != NULL || !cr16_library_offers_p (name))
    return;

  cr16_symbol *symbol = create (name);
  if (symbol->type != bfd_link_hash_new
      && symbol->type != bfd_link_hash_undefweak)
    return;

  symbol->type = bfd_link_hash_undefined;
  symbol->u.undef.abfd = NULL;
  symbol->non_ir_ref_regular = true;
  if (symbol->u.undef.next == NULL && link_info.hash->undefs_tail != symbol)
    bfd_link_add_undef (link_info.hash, symbol);
}

/* The CR16 ELF back end: its target vector and its common sections.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf32-cr16-internal.h"

#define COMMON_SECTION(variable, name)                                        \
  static asection variable;                                                   \
  static const asymbol variable##_symbol                                      \
      = GLOBAL_SYM_INIT (name, &(variable));                                  \
  static asection variable = BFD_FAKE_SECTION (variable, &variable##_symbol,  \
					       name, 0, SEC_IS_COMMON)

COMMON_SECTION (near_common, ".ncommon");
COMMON_SECTION (far_common, ".fcommon");
COMMON_SECTION (small_common, ".scommon");

/* In the order of their indices, from SHN_CR16_NCOMMON.  */
static asection *const commons[]
    = { &near_common, &far_common, &small_common };

asection *
bfd_elf32_cr16_common_section (unsigned int index)
{
  index -= SHN_CR16_NCOMMON;
  return index < ARRAY_SIZE (commons) ? commons[index] : NULL;
}

/* Implement elf_backend_common_section_index.  */

static unsigned int
cr16_elf_common_section_index (asection *section)
{
  for (unsigned int i = 0; i < ARRAY_SIZE (commons); i++)
    if (strcmp (section->name, commons[i]->name) == 0)
      return SHN_CR16_NCOMMON + i;
  return SHN_COMMON;
}

/* Implement elf_backend_common_section.  */

static asection *
cr16_elf_common_section (asection *section)
{
  asection *common = bfd_elf32_cr16_common_section (
      cr16_elf_common_section_index (section));

  return common != NULL ? common : bfd_com_section_ptr;
}

/* Implement elf_backend_common_definition.  */

static bool
cr16_elf_common_definition (Elf_Internal_Sym *symbol)
{
  return (symbol->st_shndx == SHN_COMMON
	  || bfd_elf32_cr16_common_section (symbol->st_shndx) != NULL);
}

/* Implement elf_backend_section_from_bfd_section.  */

static bool
cr16_elf_section_from_bfd_section (bfd *abfd ATTRIBUTE_UNUSED,
				   asection *section, int *index)
{
  if (section != cr16_elf_common_section (section))
    return false;
  *index = cr16_elf_common_section_index (section);
  return true;
}

/* Implement elf_backend_symbol_processing.  */

static void
cr16_elf_symbol_processing (bfd *abfd ATTRIBUTE_UNUSED, asymbol *symbol)
{
  Elf_Internal_Sym *elf = &((elf_symbol_type *) symbol)->internal_elf_sym;
  asection *common = bfd_elf32_cr16_common_section (elf->st_shndx);

  if (common == NULL)
    return;
  symbol->section = common;
  symbol->value = elf->st_size;
  symbol->flags &= ~BSF_GLOBAL;
}

/* Return ABFD's own input section for the kind of common that INDEX names.  */

static asection *
input_common_section (bfd *abfd, unsigned int index)
{
  const asection *kind = bfd_elf32_cr16_common_section (index);
  asection *section
      = bfd_make_section_old_way (abfd, kind != NULL ? kind->name : "COMMON");

  if (section != NULL)
    section->flags |= SEC_ALLOC | SEC_IS_COMMON | SEC_LINKER_CREATED;
  return section;
}

/* Implement elf_backend_add_symbol_hook.  */

static bool
cr16_elf_add_symbol_hook (bfd *abfd,
			  struct bfd_link_info *info ATTRIBUTE_UNUSED,
			  Elf_Internal_Sym *symbol,
			  const char **name ATTRIBUTE_UNUSED,
			  flagword *flags ATTRIBUTE_UNUSED, asection **section,
			  bfd_vma *value)
{
  if (bfd_elf32_cr16_common_section (symbol->st_shndx) == NULL)
    return true;
  *section = input_common_section (abfd, symbol->st_shndx);
  *value = symbol->st_size;
  return *section != NULL;
}

/* Rank the kind of common that INDEX names by how far its users can reach.  */

static int
reach (unsigned int index)
{
  return (index == SHN_CR16_SCOMMON   ? 0
	  : index == SHN_CR16_NCOMMON ? 1
	  : index == SHN_COMMON	      ? 2
				      : 3);
}

/* Implement elf_backend_merge_symbol.  A common symbol that objects of
   different data models share goes where all of them can reach it.  */

static bool
cr16_elf_merge_symbol (struct elf_link_hash_entry *entry,
		       const Elf_Internal_Sym *symbol, asection **section,
		       bool is_defined, bool was_defined, bfd *old_bfd,
		       const asection *old_section ATTRIBUTE_UNUSED)
{
  if (is_defined || was_defined || entry->root.type != bfd_link_hash_common
      || !bfd_is_com_section (*section))
    return true;

  asection **old = &entry->root.u.c.p->section;
  unsigned int old_index = cr16_elf_common_section_index (*old);
  /* The compiler's intermediate code shows no model, and will be replaced.  */
  if (symbol->st_shndx == old_index || (old_bfd->flags & BFD_PLUGIN) != 0)
    return true;
  if (reach (symbol->st_shndx) < reach (old_index))
    *old = input_common_section (old_bfd, symbol->st_shndx);
  else
    *section = cr16_elf_common_section (*old);
  return *old != NULL;
}

#define TARGET_LITTLE_SYM cr16_elf32_vec
#define TARGET_LITTLE_NAME "elf32-cr16"
#define ELF_ARCH bfd_arch_cr16
#define ELF_MACHINE_CODE EM_CR16
#define ELF_MACHINE_ALT1 EM_CR16_OLD
/* National's objects are recognized so that they can be refused by name.  */
#define ELF_MACHINE_ALT2 EM_CR
#define ELF_MAXPAGESIZE 1
#define elf_symbol_leading_char '_'

#define elf_backend_can_gc_sections 1
#define elf_backend_rela_normal 1
#define elf_info_to_howto cr16_elf_info_to_howto
#define bfd_elf32_bfd_reloc_type_lookup cr16_elf_reloc_type_lookup
#define bfd_elf32_bfd_reloc_name_lookup cr16_elf_reloc_name_lookup
#define elf_backend_relocate_section cr16_elf_relocate_section

#define elf_backend_check_directives cr16_elf_check_abi
#define bfd_elf32_bfd_merge_private_bfd_data cr16_elf_merge_abi

#define elf_backend_common_section_index cr16_elf_common_section_index
#define elf_backend_common_section cr16_elf_common_section
#define elf_backend_common_definition cr16_elf_common_definition
#define elf_backend_section_from_bfd_section cr16_elf_section_from_bfd_section
#define elf_backend_symbol_processing cr16_elf_symbol_processing
#define elf_backend_add_symbol_hook cr16_elf_add_symbol_hook
#define elf_backend_merge_symbol cr16_elf_merge_symbol

#include "elf32-target.h"

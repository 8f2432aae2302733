/* What the files of the CR16 ELF back end share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef ELF32_CR16_INTERNAL_H
#define ELF32_CR16_INTERNAL_H

#include "sysdep.h"
#include "bfd.h"
#include "libbfd.h"
#include "libiberty.h"
#include "elf-bfd.h"
#include "elf/cr16.h"
#include "opcode/cr16.h"
#include "elf32-cr16.h"

static inline bool
cr16_is_object (const bfd *abfd)
{
  return (bfd_get_flavour (abfd) == bfd_target_elf_flavour
	  && bfd_get_arch (abfd) == bfd_arch_cr16);
}

/* A relocation and the qualifiers that come before it.  */
struct cr16_reloc_group
{
  Elf_Internal_Rela *main, *subtract, *relax;
  bool halve;
};

/* elf32-cr16-reloc.c */
extern reloc_howto_type *cr16_elf_reloc_type_lookup (bfd *,
						     bfd_reloc_code_real_type);
extern reloc_howto_type *cr16_elf_reloc_name_lookup (bfd *, const char *);
extern bool cr16_elf_info_to_howto (bfd *, arelent *, Elf_Internal_Rela *);
extern const struct cr16_field *cr16_elf_reloc_field (unsigned int);
extern bool cr16_elf_read_group (asection *, Elf_Internal_Rela *,
				 const Elf_Internal_Rela *,
				 struct cr16_reloc_group *);
extern const char *cr16_elf_field_value (const struct cr16_field *, bool,
					 bfd_vma, int64_t *);
extern int cr16_elf_relocate_section (bfd *, struct bfd_link_info *, bfd *,
				      asection *, bfd_byte *,
				      Elf_Internal_Rela *, Elf_Internal_Sym *,
				      asection **);

/* elf32-cr16-relax.c */
extern bfd_vma cr16_elf_relaxed_offset (const asection *, bfd_vma);
extern void cr16_elf_rewrite_section (asection *, bfd_byte *,
				      Elf_Internal_Rela *);

/* elf32-cr16-abi.c */
extern bool cr16_elf_check_abi (bfd *, struct bfd_link_info *);
extern bool cr16_elf_merge_abi (bfd *, struct bfd_link_info *);

#endif /* ELF32_CR16_INTERNAL_H */

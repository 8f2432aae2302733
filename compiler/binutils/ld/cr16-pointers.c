/* Recording the code pointers of a program, for crstack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include "elf/cr16.h"

/* Return the address of the symbol of RELOC, or CR16_UNSET if the output has
   no such place.  LOCALS are the local symbols of ABFD.  */

static bfd_vma
symbol_address (bfd *abfd, const Elf_Internal_Sym *locals,
		const Elf_Internal_Rela *reloc)
{
  size_t index = ELF32_R_SYM (reloc->r_info);
  size_t first_global = elf_symtab_hdr (abfd).sh_info;

  if (index < first_global)
    {
      asection *sec
	  = bfd_section_from_elf_index (abfd, locals[index].st_shndx);

      /* The label of a case that cannot occur may end its function.  */
      return (cr16_live_p (sec)
		      && locals[index].st_value + reloc->r_addend < sec->size
		  ? cr16_section_address (sec) + locals[index].st_value
		  : CR16_UNSET);
    }
  if (index - first_global >= cr16_count_globals (abfd))
    return CR16_UNSET;

  const cr16_symbol *symbol
      = &elf_sym_hashes (abfd)[index - first_global]->root;
  while (symbol->type == bfd_link_hash_indirect
	 || symbol->type == bfd_link_hash_warning)
    symbol = symbol->u.i.link;
  return (symbol->type == bfd_link_hash_defined
		  || symbol->type == bfd_link_hash_defweak
	      ? cr16_address (symbol)
	      : CR16_UNSET);
}

/* Relocations at one offset are a group, whose last has the symbol.  */

static void
record_section (FILE *file, asection *sec, const Elf_Internal_Sym *locals)
{
  const Elf_Internal_Rela *relocs
      = _bfd_elf_link_read_relocs (sec->owner, sec, NULL, NULL, true);
  bool halved = false, distance = false;

  for (size_t i = 0; relocs != NULL && i < sec->reloc_count; i++)
    {
      unsigned type = ELF32_R_TYPE (relocs[i].r_info);

      halved |= (type == R_CR16_HALVE || type == R_CR16_NUM32a
		 || type == R_CR16_IMM32a);
      distance |= type == R_CR16_SUBTRACT;
      if (i + 1 < sec->reloc_count
	  && relocs[i + 1].r_offset == relocs[i].r_offset
	  && (type == R_CR16_HALVE || type == R_CR16_SUBTRACT
	      || type == R_CR16_RELAX || type == R_CR16_NONE))
	continue;

      bfd_vma target = (halved && !distance
			    ? symbol_address (sec->owner, locals, &relocs[i])
			    : CR16_UNSET);
      if (target != CR16_UNSET)
	{
	  bfd_byte pair[8];

	  bfd_putl32 (cr16_section_address (sec) + relocs[i].r_offset, pair);
	  bfd_putl32 (target + relocs[i].r_addend, pair + 4);
	  fwrite (pair, sizeof pair, 1, file);
	}
      halved = distance = false;
    }
}

/* Write .crkit.pointers.  For each halved address in the program it has two
   32-bit numbers: where that is, and the byte address that it names.  */

void
cr16_write_pointer_record (void)
{
  char *bytes;
  size_t size;
  FILE *file = open_memstream (&bytes, &size);

  if (file == NULL)
    xmalloc_failed (0);
  FOR_EACH_OBJECT (abfd)
    {
      if (bfd_get_flavour (abfd) != bfd_target_elf_flavour)
	continue;

      /* Relaxation keeps the symbols that it has moved.  */
      Elf_Internal_Shdr *table = &elf_symtab_hdr (abfd);
      Elf_Internal_Sym *kept = (Elf_Internal_Sym *) table->contents;
      Elf_Internal_Sym *locals
	  = (kept != NULL ? kept
			  : bfd_elf_get_elf_syms (abfd, table, table->sh_info,
						  0, NULL, NULL, NULL));

      FOR_EACH_SECTION (sec, abfd)
	if (locals != NULL && (sec->flags & SEC_ALLOC) != 0
	    && cr16_live_p (sec))
	  record_section (file, sec, locals);
      if (kept == NULL)
	free (locals);
    }
  fclose (file);
  if (size != 0)
    cr16_add_record (".crkit.pointers", (bfd_byte *) bytes, size);
}

/* What the CR16 ELF back end offers the assembler and the linker.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef ELF32_CR16_H
#define ELF32_CR16_H

struct cr16_link_options
{
  /* Link objects that were compiled for different cores.  */
  bool allow_mixed_cores;
  /* If not null, whether an input file is one of the toolset's own, which
     suit every structure packing and enum size.  */
  bool (*is_toolset_file) (bfd *);
};

extern struct cr16_link_options bfd_elf32_cr16_options;

/* Given a complete layout, resize the instructions whose operands call for
   it.  Return true if sections changed size: the caller must then lay them
   out and call again.  */
extern bool bfd_elf32_cr16_relax (struct bfd_link_info *);

/* Return the description of an R_CR16_ relocation, or null.  */
extern reloc_howto_type *bfd_elf32_cr16_howto (unsigned int);

/* Return the common section for an SHN_CR16_ index, or null.  */
extern asection *bfd_elf32_cr16_common_section (unsigned int);

#endif /* ELF32_CR16_H */

/* Checks that the objects of a CR16 link agree on the ABI.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf32-cr16-internal.h"

struct cr16_link_options bfd_elf32_cr16_options;

static int
abi_value (bfd *abfd, unsigned int tag)
{
  return bfd_elf_get_obj_attr_int (abfd, OBJ_ATTR_GNU, tag);
}

static bool
was_compiled_by_gcc (bfd *abfd)
{
  static const char signature[] = "GCC: ";
  asection *comment = bfd_get_section_by_name (abfd, ".comment");
  bfd_byte *text;

  if (comment == NULL || !bfd_malloc_and_get_section (abfd, comment, &text))
    return false;
  bool found
      = (text != NULL
	 && memmem (text, comment->size, signature, strlen (signature)));
  free (text);
  return found;
}

/* Return why ABFD cannot be linked, with advice, or null if it can.  */

static const char *
objection (bfd *abfd)
{
  const Elf_Internal_Ehdr *header = elf_elfheader (abfd);
  int version = abi_value (abfd, Tag_CR16_ABI_Version);

  if (header->e_machine == EM_CR)
    return _("it was made by National's toolset, whose relocations and "
	     "libraries differ; rebuild it from its source with crcc or crasm");
  if (version > Val_CR16_ABI_Current)
    return _("it follows a newer version of the ABI; use the toolset that "
	     "compiled it, or recompile it with this one");
  if (version == 0 && was_compiled_by_gcc (abfd))
    return _("it was compiled by the old GNU compiler, whose calling "
	     "convention differs; recompile its C source with crcc");
  if (!(header->e_flags & EF_CR16_EXACT_RELOCS) && (abfd->flags & HAS_RELOC))
    return _("it was made by the old GNU assembler, whose relocations "
	     "differ; assemble its source again with crasm");
  return NULL;
}

/* Return the first object that had TAG if ABFD's value differs from its.  */

static bfd *
conflicting_object (bfd *abfd, unsigned int tag)
{
  static bfd *first_with[Tag_CR16_Enums + 1];
  int value = abi_value (abfd, tag);

  if (value == 0)
    return NULL;
  if (first_with[tag] == NULL)
    first_with[tag] = abfd;
  return abi_value (first_with[tag], tag) != value ? first_with[tag] : NULL;
}

static const char *
core_name (bfd *abfd)
{
  return (abi_value (abfd, Tag_CR16_Core) == Val_CR16_Core_CPlus ? "CR16CPlus"
								 : "CR16C");
}

static void
warn_of_mixed_option (bfd *abfd, unsigned int tag, const char *option,
		      const char *types)
{
  bfd *other = conflicting_object (abfd, tag);

  if (other != NULL)
    _bfd_error_handler (_("warning: %pB and %pB were compiled with different "
			  "settings of %s, so they disagree on the layout of "
			  "any %s that they share"),
			  other, abfd, option, types);
}

static bool
is_users (bfd *abfd)
{
  return (bfd_elf32_cr16_options.is_toolset_file == NULL
	  || !bfd_elf32_cr16_options.is_toolset_file (abfd));
}

/* Implement elf_backend_check_directives, which sees each object as it joins
   the link, whatever the output's format.  A file that only lends its symbols
   may come from anywhere.  */

bool
cr16_elf_check_abi (bfd *abfd, struct bfd_link_info *info)
{
  if (abfd->sections != NULL
      && abfd->sections->sec_info_type == SEC_INFO_TYPE_JUST_SYMS)
    return true;

  const char *reason = objection (abfd);
  if (reason != NULL)
    info->callbacks->einfo (_ ("%F%P: cannot link %pB: %s\n"), abfd, reason);

  bfd *other = conflicting_object (abfd, Tag_CR16_Core);
  if (other != NULL && !bfd_elf32_cr16_options.allow_mixed_cores)
    info->callbacks->einfo (_ ("%F%P: %pB was compiled for %s and %pB for %s, "
			       "which lay structures out differently; compile "
			       "both for one core or, if they share no "
			       "structure, link with --allow-mixed-cores\n"),
			      other, core_name (other), abfd,
			      core_name (abfd));

  if (is_users (abfd))
    {
      warn_of_mixed_option (abfd, Tag_CR16_Packing, "-fpack-struct",
			    "structure");
      warn_of_mixed_option (abfd, Tag_CR16_Enums, "-fshort-enums",
			    "enumeration");
    }
  return true;
}

/* Implement bfd_merge_private_bfd_data: the output gets the first value that
   each tag has.  */

bool
cr16_elf_merge_abi (bfd *input, struct bfd_link_info *info)
{
  bfd *output = info->output_bfd;

  if (!cr16_is_object (input) || !cr16_is_object (output))
    return true;
  elf_elfheader (output)->e_flags
      |= (EF_CR16_EXACT_RELOCS
	  | (elf_elfheader (input)->e_flags & EF_CR16_RELAXABLE));
  unsigned int last_tag = is_users (input) ? Tag_CR16_Enums : Tag_CR16_Tuning;
  for (unsigned int tag = Tag_CR16_ABI_Version; tag <= last_tag; tag += 2)
    if (abi_value (output, tag) == 0 && abi_value (input, tag) != 0
	&& !bfd_elf_add_obj_attr_int (output, OBJ_ATTR_GNU, tag,
				      abi_value (input, tag)))
      return false;
  return true;
}

/* CR16 ELF relocations.  Every one checks its range.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf32-cr16-internal.h"

static bfd_reloc_status_type apply_generically (bfd *, arelent *, asymbol *,
						void *, asection *, bfd *,
						char **);

/* The fields of the instruction table describe the bits, so a howto only
   needs to say how far the relocation reaches.  */
/* clang-format off */
#define RELOCATIONS(entry) \
  entry (R_CR16_NONE, 0, CR16_NO_FIELD) \
  entry (R_CR16_NUM8, 1, CR16_DATA8) \
  entry (R_CR16_NUM16, 2, CR16_DATA16) \
  entry (R_CR16_NUM32, 4, CR16_DATA32) \
  entry (R_CR16_NUM32a, 4, CR16_DATA32) \
  entry (R_CR16_REGREL4, 2, CR16_DISP4) \
  entry (R_CR16_REGREL4a, 2, CR16_DISP4_EVEN) \
  entry (R_CR16_REGREL14, 4, CR16_DISP14) \
  entry (R_CR16_REGREL16, 4, CR16_DISP16) \
  entry (R_CR16_REGREL20, 4, CR16_DISP20) \
  entry (R_CR16_ABS20, 4, CR16_ABS20) \
  entry (R_CR16_ABS24, 4, CR16_ABS24) \
  entry (R_CR16_IMM4, 2, CR16_IMM4) \
  entry (R_CR16_IMM8, 4, CR16_IMM8) \
  entry (R_CR16_IMM16, 4, CR16_IMM16) \
  entry (R_CR16_IMM20, 4, CR16_IMM20) \
  entry (R_CR16_IMM32, 4, CR16_IMM32) \
  entry (R_CR16_IMM32a, 4, CR16_IMM32) \
  entry (R_CR16_DISP4, 2, CR16_BRANCH5) \
  entry (R_CR16_DISP8, 2, CR16_BRANCH9) \
  entry (R_CR16_DISP16, 4, CR16_BRANCH17) \
  entry (R_CR16_DISP24, 4, CR16_BRANCH25) \
  entry (R_CR16_DISP24a, 4, CR16_CALL25) \
  entry (R_CR16_SIMM16, 4, CR16_SIMM16) \
  entry (R_CR16_INDEX20, 4, CR16_INDEX20) \
  entry (R_CR16_ULEB128, 1, CR16_DATA32) \
  entry (R_CR16_SUBTRACT, 0, CR16_NO_FIELD) \
  entry (R_CR16_HALVE, 0, CR16_NO_FIELD) \
  entry (R_CR16_RELAX, 0, CR16_NO_FIELD) \
  entry (R_CR16_ALIGN, 0, CR16_NO_FIELD)
/* clang-format on */

#define HOWTO_ENTRY(type, bytes, field)                                       \
  [type] = HOWTO (type, 0, bytes, (bytes) * 8,                                \
		  (type) >= R_CR16_DISP4 && (type) <= R_CR16_DISP24a, 0,      \
		  complain_overflow_dont, apply_generically, #type, false, 0, \
		  (UINT64_C (1) << (bytes) * 8) - 1, true),
#define FIELD_ENTRY(type, bytes, field) [type] = (field),

static reloc_howto_type howtos[R_CR16_max] = { RELOCATIONS (HOWTO_ENTRY) };
static const unsigned char fields[R_CR16_max] = { RELOCATIONS (FIELD_ENTRY) };

reloc_howto_type *
bfd_elf32_cr16_howto (unsigned int type)
{
  return type < R_CR16_max && howtos[type].name != NULL ? &howtos[type] : NULL;
}

/* Return the field that relocation TYPE fills, or null if there is none.  */

const struct cr16_field *
cr16_elf_reloc_field (unsigned int type)
{
  return (type < R_CR16_max && fields[type] != CR16_NO_FIELD
	      ? &cr16_fields[fields[type]]
	      : NULL);
}

reloc_howto_type *
cr16_elf_reloc_type_lookup (bfd *abfd ATTRIBUTE_UNUSED,
			    bfd_reloc_code_real_type code)
{
  switch (code)
    {
    case BFD_RELOC_NONE:
      return &howtos[R_CR16_NONE];
    case BFD_RELOC_8:
      return &howtos[R_CR16_NUM8];
    case BFD_RELOC_16:
      return &howtos[R_CR16_NUM16];
    case BFD_RELOC_32:
    case BFD_RELOC_CTOR:
      return &howtos[R_CR16_NUM32];
    default:
      return NULL;
    }
}

reloc_howto_type *
cr16_elf_reloc_name_lookup (bfd *abfd ATTRIBUTE_UNUSED, const char *name)
{
  for (size_t i = 0; i < ARRAY_SIZE (howtos); i++)
    if (howtos[i].name != NULL && strcasecmp (howtos[i].name, name) == 0)
      return &howtos[i];
  return NULL;
}

bool
cr16_elf_info_to_howto (bfd *abfd, arelent *entry, Elf_Internal_Rela *reloc)
{
  unsigned int type = ELF32_R_TYPE (reloc->r_info);

  entry->howto = bfd_elf32_cr16_howto (type);
  if (entry->howto != NULL)
    return true;
  _bfd_error_handler (_("%pB: unsupported relocation type %#x"), abfd, type);
  bfd_set_error (bfd_error_bad_value);
  return false;
}

static bool
type_halves (unsigned int type)
{
  return type == R_CR16_HALVE || type == R_CR16_NUM32a
	 || type == R_CR16_IMM32a;
}

/* Read into GROUP the relocations of SECTION that start at RELOC and lie
   before END.  Report it and return false if they are malformed.  */

bool
cr16_elf_read_group (asection *section, Elf_Internal_Rela *reloc,
		     const Elf_Internal_Rela *end,
		     struct cr16_reloc_group *group)
{
  bfd_vma offset = reloc->r_offset;

  memset (group, 0, sizeof *group);
  for (; reloc < end && reloc->r_offset == offset; reloc++)
    {
      unsigned int type = ELF32_R_TYPE (reloc->r_info);

      group->halve |= type_halves (type);
      if (type == R_CR16_SUBTRACT)
	group->subtract = reloc;
      else if (type == R_CR16_RELAX)
	group->relax = reloc;
      else if (bfd_elf32_cr16_howto (type) == NULL)
	break;
      else if (type != R_CR16_HALVE)
	{
	  group->main = reloc;
	  return true;
	}
    }

  _bfd_error_handler (_("%pB(%pA+%#" PRIx64 "): unknown or incomplete "
			"relocation"),
			section->owner, section, (uint64_t) offset);
  bfd_set_error (bfd_error_bad_value);
  return false;
}

/* Turn *VALUE, the sum of a relocation's symbols and addends, into what goes
   in FIELD of the instruction or datum at address PLACE.  Return null if that
   fits, else the reason.  */

const char *
cr16_elf_field_value (const struct cr16_field *field, bool halve,
		      bfd_vma place, int64_t *value)
{
  /* ELF keeps a negative symbol as a large 32-bit one.  */
  if (field->max < UINT32_MAX && *value > INT32_MAX
      && *value <= (int64_t) UINT32_MAX + INT32_MAX)
    *value = (int32_t) *value;

  if (halve || (field->flags & CR16_PC_RELATIVE))
    {
      if (*value & 1)
	return _("a code address must be even");
      if (halve)
	*value /= 2;
    }
  if (field->flags & CR16_PC_RELATIVE)
    {
      if (!cr16_field_fits (&cr16_fields[CR16_ABS24], *value))
	return _("the target lies outside the 16 MB of code space");
      *value -= place;
    }
  return (cr16_field_fits (field, *value)
	      ? NULL
	      : cr16_field_complaint (field, *value));
}

static const char *
store_uleb128 (bfd_byte *bytes, bfd_size_type room, uint64_t value)
{
  for (bfd_size_type i = 0; i < room; i++)
    {
      bytes[i] = (bytes[i] & 0x80) | (value & 0x7f);
      value >>= 7;
      if (!(bytes[i] & 0x80))
	break;
    }
  return value == 0 ? NULL : _("the value outgrew its LEB128 field");
}

/* Apply relocation TYPE with VALUE at OFFSET of the SIZE bytes of CONTENTS,
   which is address PLACE.  Return null, or the reason why it failed.  */

static const char *
apply (unsigned int type, bool halve, int64_t value, bfd_vma place,
       bfd_byte *contents, bfd_size_type size, bfd_vma offset)
{
  const struct cr16_field *field = cr16_elf_reloc_field (type);
  unsigned int reach = type == R_CR16_ULEB128 ? 1 : field->reach;

  if (offset > size || size - offset < reach)
    return _("it lies outside its section");

  const char *failure = cr16_elf_field_value (field, halve, place, &value);
  if (failure != NULL)
    return failure;
  if (type == R_CR16_ULEB128)
    return store_uleb128 (contents + offset, size - offset, value);

  cr16_bits bits = bfd_get_bits (contents + offset, reach * 8, false);
  bits = (bits & ~cr16_field_mask (field)) | cr16_field_encode (field, value);
  bfd_put_bits (bits, contents + offset, reach * 8, false);
  return NULL;
}

/* The howtos' special function.  It serves the assembler, links to formats
   other than ELF, and tools that read an object's debugging information.  */

static bfd_reloc_status_type
apply_generically (bfd *abfd, arelent *reloc, asymbol *symbol, void *contents,
		   asection *section, bfd *relocatable_output, char **message)
{
  /* The qualifiers seen so far: relocations come one at a time.  */
  static int64_t subtrahend;
  static bool halve;
  unsigned int type = reloc->howto->type;

  if (relocatable_output != NULL)
    {
      reloc->address += section->output_offset;
      if (symbol->flags & BSF_SECTION_SYM)
	reloc->addend += symbol->section->output_offset;
      return bfd_reloc_ok;
    }

  int64_t value = (int32_t) reloc->addend;
  if (!bfd_is_com_section (symbol->section))
    value += symbol->value;
  if (symbol->section->output_section != NULL)
    value += (symbol->section->output_section->vma
	      + symbol->section->output_offset);

  const char *failure = NULL;
  halve |= type_halves (type);
  if (type == R_CR16_SUBTRACT)
    subtrahend = value;
  else if (type != R_CR16_HALVE && type != R_CR16_RELAX)
    {
      if (cr16_elf_reloc_field (type) != NULL)
	failure = apply (type, halve, value - subtrahend,
			 (section->output_section->vma + section->output_offset
			  + reloc->address),
			 contents, bfd_get_section_limit (abfd, section),
			 reloc->address);
      subtrahend = 0;
      halve = false;
    }

  if (bfd_is_und_section (symbol->section) && !(symbol->flags & BSF_WEAK))
    return bfd_reloc_undefined;
  *message = (char *) failure;
  return failure == NULL ? bfd_reloc_ok : bfd_reloc_dangerous;
}

/* An input section that is being relocated.  */
struct site
{
  struct bfd_link_info *info;
  asection *section;
  bfd_byte *contents;
  Elf_Internal_Sym *local_symbols;
  asection **local_sections;
};

/* What a relocation refers to.  */
struct target
{
  int64_t value;
  asection *section;
  struct elf_link_hash_entry *global;
  Elf_Internal_Sym *local;
  bool is_undefined;
};

static bool
find_target (const struct site *site, Elf_Internal_Rela *reloc,
	     struct target *target)
{
  bfd *abfd = site->section->owner;
  Elf_Internal_Shdr *symtab = &elf_symtab_hdr (abfd);
  unsigned long index = ELF32_R_SYM (reloc->r_info);
  bfd_vma address = 0;

  memset (target, 0, sizeof *target);
  if (index >= symtab->sh_info)
    {
      bool unresolved ATTRIBUTE_UNUSED, ignored ATTRIBUTE_UNUSED;

      RELOC_FOR_GLOBAL_SYMBOL (site->info, abfd, site->section, reloc, index,
			       symtab, elf_sym_hashes (abfd), target->global,
			       target->section, address, unresolved,
			       target->is_undefined, ignored);
    }
  else if (index != STN_UNDEF)
    {
      target->local = &site->local_symbols[index];
      target->section = site->local_sections[index];
      if (ELF_ST_TYPE (target->local->st_info) == STT_SECTION)
	reloc->r_addend
	    = cr16_elf_relaxed_offset (target->section, reloc->r_addend);
      if (target->section->output_section != NULL)
	address = _bfd_elf_rela_local_sym (
	    site->info->output_bfd, target->local, &target->section, reloc);
    }
  target->value = address + reloc->r_addend;
  return true;
}

static const char *
target_name (const struct site *site, const struct target *target)
{
  bfd *abfd = site->section->owner;

  if (target->global != NULL)
    return target->global->root.root.string;
  if (target->local == NULL)
    return _("a fixed address");
  return bfd_elf_sym_name (abfd, &elf_symtab_hdr (abfd), target->local,
			   target->section);
}

static bool
was_dropped (const struct target *target)
{
  return target->section != NULL && discarded_section (target->section);
}

/* Cancel the relocations from FIRST to GROUP's last, which refer to
   DROPPED, a section that is not in the output.  */

static void
cancel_group (const struct site *site, Elf_Internal_Rela *first,
	      const struct cr16_reloc_group *group, const asection *dropped)
{
  unsigned int type = ELF32_R_TYPE (group->main->r_info);
  asection *section = site->section;
  bfd_vma offset = group->main->r_offset;

  if (type == R_CR16_NUM32 && group->subtract == NULL
      && (section->flags & SEC_DEBUGGING) && (dropped->flags & SEC_CODE))
    apply (type, false, CR16_DROPPED_CODE_ADDRESS, 0, site->contents,
	   section->size, offset);
  /* A difference keeps the value that the assembler stored.  */
  else if (type == R_CR16_NUM32 && group->subtract == NULL)
    _bfd_clear_contents (&howtos[type], section->owner, section,
			 site->contents, offset);

  for (; first <= group->main; first++)
    first->r_info = first->r_addend = 0;
}

static bool
relocate_group (const struct site *site, Elf_Internal_Rela *first,
		const struct cr16_reloc_group *group)
{
  asection *section = site->section;
  unsigned int type = ELF32_R_TYPE (group->main->r_info);
  struct target plus, minus = { 0 };

  if (cr16_elf_reloc_field (type) == NULL)
    return true;
  if (!find_target (site, group->main, &plus)
      || (group->subtract != NULL
	  && !find_target (site, group->subtract, &minus)))
    return false;

  const asection *dropped = was_dropped (&plus)	   ? plus.section
			    : was_dropped (&minus) ? minus.section
						   : NULL;
  if (dropped != NULL)
    {
      cancel_group (site, first, group, dropped);
      return true;
    }
  if (bfd_link_relocatable (site->info) || plus.is_undefined
      || minus.is_undefined)
    return true;

  bfd_vma offset = cr16_elf_relaxed_offset (section, group->main->r_offset);
  bfd_vma place
      = section->output_section->vma + section->output_offset + offset;
  bfd_size_type size = (section->sec_info_type == SEC_INFO_TYPE_TARGET
			    ? section->size
			    : bfd_get_section_limit (section->owner, section));
  const char *failure = apply (type, group->halve, plus.value - minus.value,
			       place, site->contents, size, offset);
  if (failure != NULL)
    site->info->callbacks->einfo (
	_("%X%H: relocation %s cannot reach `%s%s%s': %s\n"), section->owner,
	  section, group->main->r_offset, howtos[type].name,
	  target_name (site, &plus), group->subtract != NULL ? " - " : "",
	  group->subtract != NULL ? target_name (site, &minus) : "", failure);
  return true;
}

/* Implement elf_backend_relocate_section.  Relocations keep their unrelaxed
   offsets until the end, so that messages find the right source line.  */

int
cr16_elf_relocate_section (bfd *output ATTRIBUTE_UNUSED,
			   struct bfd_link_info *info,
			   bfd *input ATTRIBUTE_UNUSED, asection *section,
			   bfd_byte *contents, Elf_Internal_Rela *relocs,
			   Elf_Internal_Sym *local_symbols,
			   asection **local_sections)
{
  const struct site site
      = { info, section, contents, local_symbols, local_sections };
  Elf_Internal_Rela *end = relocs + section->reloc_count;
  struct cr16_reloc_group group;

  cr16_elf_rewrite_section (section, contents, relocs);
  for (Elf_Internal_Rela *reloc = relocs; reloc < end; reloc = group.main + 1)
    if (!cr16_elf_read_group (section, reloc, end, &group)
	|| !relocate_group (&site, reloc, &group))
      return false;

  for (Elf_Internal_Rela *reloc = relocs; reloc < end; reloc++)
    reloc->r_offset = cr16_elf_relaxed_offset (section, reloc->r_offset);
  return true;
}

/* CR16 linker relaxation.
   SPDX-License-Identifier: GPL-3.0-or-later

   The assembler marks each instruction that may shrink and each stretch of
   padding that may change; here they are the "spans" of a section.  It
   leaves a relocation wherever a value depends on a span's length.

   Relaxing moves no bytes.  Each trip gives every instruction the shortest
   form that suits the last layout, then updates sizes and symbols.  An
   instruction whose operand has drifted out of range grows back, and never
   shrinks that far again, so the trips end.  Contents are rewritten once, when
   the section is relocated.  A trip takes time in proportion to the program,
   and their number is limited.  */

#include "elf32-cr16-internal.h"

/* Ordinary programs settle in a handful of trips.  After the first limit
   instructions only grow; at the second they all get their first lengths.  */
#define SHRINKING_TRIPS 24
#define MAX_TRIPS 48

/* A call that is marked as relaxable is deleted if it leads here.  */
#define EMPTY_ROUTINE "___no_step"

/* A relocation's symbol and addend.  */
struct reference
{
  /* If this is null, the addend counts from the start of SECTION, or from
     zero if that is null too.  */
  struct elf_link_hash_entry *global;
  asection *section;
  /* A local symbol's offset in SECTION, before relaxation.  */
  uint32_t offset;
  int32_t addend;
};

struct span
{
  uint32_t old_offset, old_length;
  uint32_t offset, length;
  /* The index of its first relocation.  */
  uint32_t reloc;

  /* For padding, the alignment as a power of two.  */
  unsigned char power;

  /* For an instruction, its form as assembled (null for padding) and now
     (null if deleted), its bytes, and which operand is relocated.  */
  const struct cr16_form *old_form, *form;
  unsigned char bytes[CR16_MAX_LENGTH];
  unsigned char operand;
  unsigned char min_length;
  bool halve;
  struct reference plus, minus;
};

struct moving_symbol
{
  struct moving_symbol *next;
  struct elf_link_hash_entry *global;
  Elf_Internal_Sym *local;
  bfd_vma old_value, old_size;
};

/* A section that has spans.  Its sec_info points here.  */
struct plan
{
  struct plan *next;
  asection *section;
  struct span *spans;
  size_t span_count;
  /* The spans that end at or before this offset keep their lengths.  */
  bfd_vma pinned_until;
  struct moving_symbol *symbols;
};

static struct plan *
plan_of (const asection *section)
{
  return (section != NULL && section->sec_info_type == SEC_INFO_TYPE_TARGET
	      ? elf_section_data (section)->sec_info
	      : NULL);
}

static bfd_vma
old_end (const struct span *span)
{
  return span->old_offset + span->old_length;
}

/* Return how many of PLAN's spans ended at or before OFFSET.  */

static size_t
spans_before (const struct plan *plan, bfd_vma offset)
{
  size_t low = 0, high = plan->span_count;

  while (low < high)
    {
      size_t middle = low + (high - low) / 2;
      if (old_end (&plan->spans[middle]) <= offset)
	low = middle + 1;
      else
	high = middle;
    }
  return low;
}

/* Return where the byte that was at OFFSET of SECTION is now.  */

bfd_vma
cr16_elf_relaxed_offset (const asection *section, bfd_vma offset)
{
  const struct plan *plan = plan_of (section);

  if (plan == NULL || (bfd_signed_vma) offset < 0)
    return offset;

  size_t count = spans_before (plan, offset);
  const struct span *span = &plan->spans[count];
  if (count < plan->span_count && offset > span->old_offset)
    {
      /* Debugging information names the last byte of a call, so count from
	 the end.  */
      bfd_vma from_end = old_end (span) - offset;
      return span->offset
	     + (from_end < span->length ? span->length - from_end : 0);
    }
  if (count == 0)
    return offset;
  span--;
  return span->offset + span->length + (offset - old_end (span));
}

/* Likewise for the end of something, which leaves out padding that has
   appeared after it.  */

static bfd_vma
relaxed_end (const struct plan *plan, bfd_vma offset)
{
  size_t count = spans_before (plan, offset);

  if (count == 0 || plan->spans[count - 1].old_offset != offset)
    return cr16_elf_relaxed_offset (plan->section, offset);
  while (count > 1 && plan->spans[count - 2].old_offset == offset)
    count--;
  return plan->spans[count - 1].offset;
}

/* Setting up.  */

/* Return ABFD's local symbols, where the final link will also find them.  */

static Elf_Internal_Sym *
local_symbols (bfd *abfd)
{
  Elf_Internal_Shdr *symtab = &elf_symtab_hdr (abfd);

  if (symtab->contents == NULL)
    symtab->contents = (unsigned char *) bfd_elf_get_elf_syms (
	abfd, symtab, symtab->sh_info, 0, NULL, NULL, NULL);
  return (Elf_Internal_Sym *) symtab->contents;
}

static bool
is_section_symbol (const Elf_Internal_Sym *symbol)
{
  return ELF_ST_TYPE (symbol->st_info) == STT_SECTION;
}

static bool
read_reference (bfd *abfd, const Elf_Internal_Rela *reloc,
		struct reference *reference)
{
  unsigned long index = ELF32_R_SYM (reloc->r_info);
  unsigned long local_count = elf_symtab_hdr (abfd).sh_info;

  memset (reference, 0, sizeof *reference);
  reference->addend = reloc->r_addend;
  if (index >= local_count)
    {
      struct elf_link_hash_entry *entry
	  = elf_sym_hashes (abfd)[index - local_count];

      while (entry != NULL
	     && (entry->root.type == bfd_link_hash_indirect
		 || entry->root.type == bfd_link_hash_warning))
	entry = (struct elf_link_hash_entry *) entry->root.u.i.link;
      reference->global = entry;
      return entry != NULL;
    }
  if (local_symbols (abfd) == NULL)
    return false;

  const Elf_Internal_Sym *symbol = &local_symbols (abfd)[index];
  reference->offset = symbol->st_value;
  if (symbol->st_shndx != SHN_UNDEF)
    reference->section = bfd_section_from_elf_index (abfd, symbol->st_shndx);
  if (is_section_symbol (symbol))
    {
      reference->offset += reference->addend;
      reference->addend = 0;
    }
  return true;
}

/* Fill in SPAN from GROUP, which marks an instruction in the SIZE bytes of
   CONTENTS as relaxable.  Return false if it is no such thing.  */

static bool
read_instruction (bfd *abfd, const bfd_byte *contents, bfd_size_type size,
		  const struct cr16_reloc_group *group, struct span *span)
{
  const struct cr16_field *field
      = cr16_elf_reloc_field (ELF32_R_TYPE (group->main->r_info));
  struct cr16_operand operands[CR16_MAX_OPERANDS];

  if (field == NULL || span->old_offset >= size)
    return false;
  span->form = span->old_form = cr16_decode (
      contents + span->old_offset, size - span->old_offset, operands);
  if (span->form == NULL)
    return false;
  span->old_length = span->form->length;
  memcpy (span->bytes, contents + span->old_offset, span->old_length);
  span->halve = group->halve;

  while (cr16_slot_field (span->form, span->operand)->reloc != field->reloc)
    if (++span->operand == CR16_MAX_OPERANDS)
      return false;
  return (read_reference (abfd, group->main, &span->plus)
	  && (group->subtract == NULL
	      || read_reference (abfd, group->subtract, &span->minus)));
}

static bool
read_spans (struct plan *plan, Elf_Internal_Rela *relocs,
	    const bfd_byte *contents)
{
  asection *section = plan->section;
  Elf_Internal_Rela *end = relocs + section->reloc_count;
  struct cr16_reloc_group group;
  bfd_vma last_end = 0;

  for (Elf_Internal_Rela *reloc = relocs; reloc < end; reloc = group.main + 1)
    {
      if (!cr16_elf_read_group (section, reloc, end, &group))
	return false;
      bool is_padding = ELF32_R_TYPE (reloc->r_info) == R_CR16_ALIGN;
      if (!is_padding && group.relax == NULL)
	continue;

      struct span *span = &plan->spans[plan->span_count++];
      span->old_offset = span->offset = reloc->r_offset;
      span->reloc = reloc - relocs;
      if (is_padding)
	{
	  span->old_length = CR16_ALIGN_LENGTH ((uint32_t) reloc->r_addend);
	  span->power = CR16_ALIGN_POWER (reloc->r_addend);
	}
      if (!(is_padding ? (span->power <= section->alignment_power
			  && span->power <= CR16_ALIGN_MAX_POWER
			  && old_end (span) % (1u << span->power) == 0)
		       : read_instruction (section->owner, contents,
					   section->size, &group, span))
	  || span->old_offset < last_end
	  || (uint64_t) span->old_offset + span->old_length > section->size)
	{
	  bfd_set_error (bfd_error_bad_value);
	  return false;
	}
      span->length = span->old_length;
      last_end = old_end (span);
    }
  return true;
}

static bool
is_in_memory_image (const asection *section)
{
  return ((section->flags & (SEC_ALLOC | SEC_EXCLUDE)) == SEC_ALLOC
	  && section->output_section != NULL && !discarded_section (section));
}

/* If SECTION, with RELOCS, has spans, add a plan for it to *PLANS.  */

static bool
make_plan (asection *section, Elf_Internal_Rela *relocs, struct plan **plans)
{
  bfd *abfd = section->owner;
  size_t instructions = 0, paddings = 0;

  for (size_t i = 0; i < section->reloc_count; i++)
    {
      instructions += ELF32_R_TYPE (relocs[i].r_info) == R_CR16_RELAX;
      paddings += ELF32_R_TYPE (relocs[i].r_info) == R_CR16_ALIGN;
    }
  if (instructions == 0 || section->sec_info_type != SEC_INFO_TYPE_NONE)
    return true;

  struct plan *plan = bfd_zalloc (abfd, sizeof *plan);
  bfd_byte *contents;
  if (plan == NULL || !bfd_malloc_and_get_section (abfd, section, &contents))
    return false;
  plan->section = section;
  plan->spans
      = bfd_zalloc (abfd, (instructions + paddings) * sizeof *plan->spans);
  bool ok = plan->spans != NULL && read_spans (plan, relocs, contents);
  free (contents);

  plan->next = *plans;
  *plans = plan;
  section->rawsize = section->size;
  section->sec_info_type = SEC_INFO_TYPE_TARGET;
  elf_section_data (section)->sec_info = plan;
  return ok;
}

static bool
is_defined (const struct elf_link_hash_entry *entry)
{
  return (entry->root.type == bfd_link_hash_defined
	  || entry->root.type == bfd_link_hash_defweak);
}

/* "label+8" may mean the place eight bytes on in the source, or eight bytes
   on whatever happens.  Keep the two the same for each of SECTION's RELOCS.  */

static bool
pin_addends (asection *section, Elf_Internal_Rela *relocs,
	     struct plan **plans ATTRIBUTE_UNUSED)
{
  for (size_t i = 0; i < section->reloc_count; i++)
    {
      struct reference to;

      if (relocs[i].r_addend == 0)
	continue;
      if (!read_reference (section->owner, &relocs[i], &to))
	return false;
      if (to.global != NULL && is_defined (to.global))
	{
	  to.section = to.global->root.u.def.section;
	  to.offset = to.global->root.u.def.value;
	}

      struct plan *plan = plan_of (to.section);
      if (plan == NULL)
	continue;
      int64_t other = (int64_t) to.offset + to.addend;
      bfd_vma low = other < 0 ? 0 : to.addend < 0 ? other : to.offset;
      bfd_vma high = to.addend < 0 ? to.offset : other;
      size_t count = spans_before (plan, high);
      if (count < plan->span_count && plan->spans[count].old_offset < high)
	count++;
      if (to.addend != 0 && count > spans_before (plan, low)
	  && old_end (&plan->spans[count - 1]) > plan->pinned_until)
	plan->pinned_until = old_end (&plan->spans[count - 1]);
    }
  return true;
}

/* Call VISIT for each relocated section that goes into memory.  */

static void
visit_sections (struct bfd_link_info *info, struct plan **plans,
		bool (*visit) (asection *, Elf_Internal_Rela *,
			       struct plan **))
{
  for (bfd *abfd = info->input_bfds; abfd != NULL; abfd = abfd->link.next)
    for (asection *section = cr16_is_object (abfd) ? abfd->sections : NULL;
	 section != NULL; section = section->next)
      {
	if (section->reloc_count == 0 || !is_in_memory_image (section))
	  continue;
	Elf_Internal_Rela *relocs
	    = _bfd_elf_link_read_relocs (abfd, section, NULL, NULL, true);
	if (relocs == NULL || !visit (section, relocs, plans))
	  info->callbacks->einfo (_("%F%P: %pB: cannot relax %pA: %E\n"), abfd,
				    section);
      }
}

static void
track_symbol (asection *section, struct elf_link_hash_entry *global,
	      Elf_Internal_Sym *local)
{
  struct plan *plan = plan_of (section);

  if (plan == NULL)
    return;

  struct moving_symbol *symbol = bfd_alloc (section->owner, sizeof *symbol);
  if (symbol == NULL)
    xmalloc_failed (sizeof *symbol);
  symbol->global = global;
  symbol->local = local;
  symbol->old_value = global ? global->root.u.def.value : local->st_value;
  symbol->old_size = global ? global->size : local->st_size;
  symbol->next = plan->symbols;
  plan->symbols = symbol;
}

static bool
track_global (struct elf_link_hash_entry *entry, void *data ATTRIBUTE_UNUSED)
{
  if (is_defined (entry) && !entry->root.ldscript_def)
    track_symbol (entry->root.u.def.section, entry, NULL);
  return true;
}

static void
track_locals (bfd *abfd)
{
  Elf_Internal_Sym *symbols = local_symbols (abfd);

  for (size_t i = 1; symbols != NULL && i < elf_symtab_hdr (abfd).sh_info; i++)
    if (!is_section_symbol (&symbols[i]))
      track_symbol (bfd_section_from_elf_index (abfd, symbols[i].st_shndx),
		    NULL, &symbols[i]);
}

static struct plan *
make_plans (struct bfd_link_info *info)
{
  struct plan *plans = NULL;

  visit_sections (info, &plans, make_plan);
  visit_sections (info, &plans, pin_addends);
  elf_link_hash_traverse (elf_hash_table (info), track_global, NULL);
  for (bfd *abfd = info->input_bfds; abfd != NULL; abfd = abfd->link.next)
    if (cr16_is_object (abfd) && (abfd->flags & HAS_RELOC))
      track_locals (abfd);
  return plans;
}

/* One trip.  */

static bfd_vma
section_address (const asection *section)
{
  return section->output_section->vma + section->output_offset;
}

/* Set *ADDRESS to REFERENCE's value in the last layout, if it has one.  */

static bool
find_address (struct bfd_link_info *info, const struct reference *reference,
	      int64_t *address)
{
  const struct elf_link_hash_entry *global = reference->global;
  asection *section = reference->section;
  bfd_vma offset = cr16_elf_relaxed_offset (section, reference->offset);

  if (global != NULL && is_defined (global))
    {
      section = global->root.u.def.section;
      offset = global->root.u.def.value;
    }
  else if (global != NULL && global->root.type != bfd_link_hash_undefweak)
    return false;

  if (section != NULL)
    {
      if (section->sec_info_type == SEC_INFO_TYPE_MERGE)
	offset = _bfd_merged_section_offset (
	    info->output_bfd, &section, elf_section_data (section)->sec_info,
	    offset);
      if (section->output_section == NULL || discarded_section (section))
	return false;
      offset += section_address (section);
    }
  *address = offset + reference->addend;
  return true;
}

static bool
is_empty_routine (struct bfd_link_info *info, int64_t address)
{
  struct reference routine
      = { .global = elf_link_hash_lookup (elf_hash_table (info), EMPTY_ROUTINE,
					  false, false, true) };
  int64_t routine_address;

  return (routine.global != NULL && is_defined (routine.global)
	  && find_address (info, &routine, &routine_address)
	  && routine_address == address);
}

/* Return the form that SPAN, at address PLACE, should have next, or null to
   delete it.  It must have at least MIN_LENGTH bytes.  */

static const struct cr16_form *
best_form (struct bfd_link_info *info, const struct span *span, bfd_vma place,
	   unsigned int min_length)
{
  struct cr16_operand operands[CR16_MAX_OPERANDS];
  int64_t plus, minus;

  if (min_length >= span->old_length
      || !find_address (info, &span->plus, &plus)
      || !find_address (info, &span->minus, &minus))
    return span->old_form;
  if (cr16_slot_field (span->old_form, span->operand)->reloc == R_CR16_DISP24a)
    return (min_length == 0 && is_empty_routine (info, plus - minus)
		? NULL
		: span->old_form);

  /* A shorter form must not hide an overflow.  */
  if (!cr16_field_fits (&cr16_fields[CR16_DATA32], plus - minus))
    return span->old_form;

  cr16_decode (span->bytes, span->old_length, operands);
  operands[span->operand].relocated = true;
  for (const struct cr16_form *form = cr16_first_of_family (span->old_form);
       form != span->old_form; form++)
    {
      if (form->length < min_length || form->length >= span->old_length
	  || !cr16_form_accepts (form, operands))
	continue;

      const struct cr16_field *field = cr16_elf_reloc_field (
	  cr16_slot_field (form, span->operand)->reloc);
      int64_t value = plus - minus;
      /* A target further on probably comes closer by what the branch saves.
	 If not, the next trip finds out.  */
      if ((field->flags & CR16_PC_RELATIVE) && value > (int64_t) place
	  && form->length < span->length)
	value -= span->length - form->length;
      if (cr16_elf_field_value (field, span->halve, place, &value) == NULL)
	return form;
    }
  return span->old_form;
}

/* Choose the forms of PLAN's instructions.  Return whether a length changed.
   Offsets must stay those of the last layout until all have been chosen.  */

static bool
choose_forms (struct bfd_link_info *info, struct plan *plan, unsigned int trip)
{
  bool changed = false;

  for (size_t i = spans_before (plan, plan->pinned_until);
       i < plan->span_count; i++)
    {
      struct span *span = &plan->spans[i];
      if (span->old_form == NULL)
	continue;

      span->form = best_form (info, span,
			      section_address (plan->section) + span->offset,
			      (trip < SHRINKING_TRIPS ? span->min_length
			       : trip < MAX_TRIPS     ? span->length
						      : span->old_length));
      unsigned int length = span->form != NULL ? span->form->length : 0;
      if (length > span->length)
	span->min_length = length;
      changed |= length != span->length;
    }
  return changed;
}

static void
move_symbol (const struct plan *plan, const struct moving_symbol *symbol)
{
  bfd_vma value = cr16_elf_relaxed_offset (plan->section, symbol->old_value);
  bfd_vma size = 0;

  if (symbol->old_size != 0)
    size = relaxed_end (plan, symbol->old_value + symbol->old_size) - value;

  if (symbol->local != NULL)
    {
      symbol->local->st_value = value;
      symbol->local->st_size = size;
    }
  else if (symbol->global->root.u.def.section == plan->section)
    {
      symbol->global->root.u.def.value = value;
      symbol->global->size = size;
    }
}

static void
lay_out (struct plan *plan)
{
  /* Nothing ever moves to a later offset than it had at first.  */
  uint32_t saved = 0;

  for (size_t i = 0; i < plan->span_count; i++)
    {
      struct span *span = &plan->spans[i];

      span->offset = span->old_offset - saved;
      if (span->old_form == NULL)
	span->length = -span->offset & ((1u << span->power) - 1);
      else
	span->length = span->form != NULL ? span->form->length : 0;
      saved += span->old_length - span->length;
    }
  plan->section->size = plan->section->rawsize - saved;

  for (const struct moving_symbol *symbol = plan->symbols; symbol != NULL;
       symbol = symbol->next)
    move_symbol (plan, symbol);
}

bool
bfd_elf32_cr16_relax (struct bfd_link_info *info)
{
  static struct plan *plans;
  static unsigned int trip;
  bool changed = false;

  if (bfd_link_relocatable (info) || !is_elf_hash_table (info->hash))
    return false;
  if (trip == 0)
    plans = make_plans (info);

  for (struct plan *plan = plans; plan != NULL; plan = plan->next)
    changed |= choose_forms (info, plan, trip);
  for (struct plan *plan = plans; changed && plan != NULL; plan = plan->next)
    lay_out (plan);
  trip++;
  return changed;
}

/* Rewriting.  */

static void
set_type (Elf_Internal_Rela *reloc, unsigned int type)
{
  reloc->r_info = ELF32_R_INFO (ELF32_R_SYM (reloc->r_info), type);
}

/* Write SPAN's instruction to BYTES, and adapt its relocations, which start
   at RELOC.  */

static void
rewrite_instruction (const struct span *span, bfd_byte *bytes,
		     Elf_Internal_Rela *reloc)
{
  const struct cr16_form *form = span->form;

  for (; cr16_elf_reloc_field (ELF32_R_TYPE (reloc->r_info)) == NULL; reloc++)
    if (form == NULL || ELF32_R_TYPE (reloc->r_info) == R_CR16_RELAX)
      set_type (reloc, form && span->halve ? R_CR16_HALVE : R_CR16_NONE);
  if (form == NULL)
    {
      set_type (reloc, R_CR16_NONE);
      return;
    }

  struct cr16_operand operands[CR16_MAX_OPERANDS];
  cr16_decode (span->bytes, span->old_length, operands);
  operands[span->operand].relocated = true;
  bfd_put_bits (cr16_encode (form, operands), bytes, form->length * 8, false);
  set_type (reloc, cr16_slot_field (form, span->operand)->reloc);
}

/* Bring SECTION's CONTENTS and the types of its RELOCS into line with its
   relaxed layout.  */

void
cr16_elf_rewrite_section (asection *section, bfd_byte *contents,
			  Elf_Internal_Rela *relocs)
{
  const struct plan *plan = plan_of (section);

  for (size_t i = 0; plan != NULL && i < plan->span_count; i++)
    {
      const struct span *span = &plan->spans[i];
      bfd_vma next
	  = (i + 1 < plan->span_count ? span[1].old_offset : section->rawsize);

      if (span->old_form != NULL)
	rewrite_instruction (span, contents + span->offset,
			     &relocs[span->reloc]);
      else
	{
	  cr16_fill_with_nops (contents + span->offset, span->length);
	  set_type (&relocs[span->reloc], R_CR16_NONE);
	}
      memmove (contents + span->offset + span->length,
	       contents + old_end (span), next - old_end (span));
    }
}

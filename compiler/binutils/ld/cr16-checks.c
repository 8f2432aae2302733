/* Link errors for a layout that cannot work, saying what to change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

#define SMALL_DATA_BYTES 0x10000

/* Whether OS starts in a region, and in no other section.  */

static bool
free_memory_p (const cr16_output *os)
{
  bfd_vma start = os->bfd_section->vma;

  FOR_EACH_OUTPUT (other)
    if (other != os && cr16_occupies_memory_p (other)
	&& start - other->bfd_section->vma < other->bfd_section->size)
      return false;
  return cr16_region_at (start) != NULL;
}

static void
check_regions (void)
{
  bool any = false;

  FOR_EACH_REGION (region)
    {
      any = true;
      if (region->had_full_message)
	einfo (_("%F%P: region `%s' is full: it has %lu bytes and needs %lu"
		 " more; %s, or enlarge it in the script's MEMORY"
		 " (--memory-report shows what it holds)\n"),
		 region->name_list.name, (unsigned long) region->length,
		 (unsigned long) (region->current - region->origin
				  - region->length),
		 cr16_ram_p (region)
		 ? _("use less data, or make tables const")
		 : _("compile with -Os or -flto, link with --compress-data"));
    }

  FOR_EACH_OUTPUT (os)
    if (any && cr16_occupies_memory_p (os) && os->addr_tree == NULL
	&& (os->region == NULL || os->region->origin_exp == NULL)
	&& !free_memory_p (os) && command_line.check_section_addresses)
      einfo (_("%F%P: output section %s has no region of MEMORY: add"
	       " `> REGION' to it\n"),
	       os->name);
}

/* Return what is wrong with the address of the input section SEC, or null.  */

static const char *
range_fault (const asection *sec, enum cr16_core core)
{
  const struct cr16_family *family = cr16_family_of (sec->name);
  bfd_vma start = cr16_section_address (sec);
  bfd_vma end = start + sec->size;

  if (family != NULL && family->model == CR16_NEAR && end > CR16_NEAR_END
      && (start < CR16_IO_START || end > CR16_STANDARD_END))
    return _("near data must lie below 0xf0000: place it lower, or compile"
	     " it with -mdata-model=standard");
  if (end <= CR16_STANDARD_END)
    return NULL;
  if ((sec->flags & SEC_CODE) != 0)
    return _("code must lie below 16 MB: place it lower");
  if (family != NULL && family->model == CR16_STANDARD
      && family->kind != CR16_NOINIT && cr16_compiled_p (sec->owner))
    return _("standard data must lie below 16 MB: place it lower, or compile"
	     " it with -mcr16cplus -mdata-model=far");
  if (core == CR16_CORE_C && cr16_compiled_p (sec->owner))
    return _("the CR16C addresses only 16 MB: place it lower, or compile"
	     " with -mcr16cplus");
  return NULL;
}

static void
check_ranges (void)
{
  enum cr16_core core = cr16_program_core ();

  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os))
      FOR_EACH_INPUT (sec, os->bfd_section)
	if (sec->size != 0 && cr16_live_p (sec) && range_fault (sec, core))
	  einfo (_("%F%P: %pB: %pA is at 0x%v to 0x%v, in output section %s,"
		   " but %s\n"),
		   sec->owner, sec, cr16_section_address (sec),
		   cr16_section_address (sec) + sec->size - 1, os->name,
		   range_fault (sec, core));
}

static void
check_small_data (void)
{
  const cr16_symbol *base = cr16_defined ("__SMALL_DATA_START");
  bfd_vma low, high;

  if (base != NULL && cr16_small_data (&low, &high)
      && (low < cr16_address (base)
	  || high - cr16_address (base) > SMALL_DATA_BYTES))
    einfo (
	_("%F%P: small data lies from 0x%v to 0x%v, but must be within 64 KB"
	     " of __SMALL_DATA_START (0x%v): compile the modules with large"
	     " variables in another data model, or place .sdata and .sbss"
	     " together\n"),
	  low, high - 1, cr16_address (base));
}

/* INTBASE and ISP hold only even 24-bit addresses.  */

static void
check_system_register (const char *name, const char *advice)
{
  const cr16_symbol *symbol = cr16_defined (name);

  if (symbol == NULL || symbol->u.def.section->output_section == NULL)
    return;
  if (cr16_address (symbol) % 2 != 0
      || cr16_address (symbol) >= CR16_STANDARD_END)
    einfo (_("%X%P: %s is 0x%v, but the processor needs it to be even and"
	     " below 16 MB: %s\n"),
	     name, cr16_address (symbol), advice);
}

void
cr16_check_layout (void)
{
  if (cr16_board.core == CR16_CORE_C && cr16_program_core () != CR16_CORE_C)
    einfo (_("%F%P: the program is compiled for CR16CPlus, but board `%s' has"
	     " a CR16C: compile with -mboard=%s\n"),
	     cr16_board.name, cr16_options.board);
  check_regions ();
  check_ranges ();
  check_small_data ();
  check_system_register ("__dispatch_table", _("align it, or place it lower"));
  check_system_register ("__ISTACK_START",
			 _("define it in the script, in a lower RAM"));
  cr16_check_constructors ();
}

/* The table that tells init_bss_data what to copy and what to clear.  It is
   derived from the layout, and written into libstart's __init_table.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

#define TABLE "___init_table"
#define TABLE_END "___init_table_end"
/* An entry is four addresses: start, end, image and routine.  */
#define ENTRY_BYTES 16
/* The block routines are worth their bytes from here on, and need no less.  */
#define BLOCK_MIN_BYTES 128

enum routine
{
  COPY,
  COPY_BLOCKS,
  CLEAR,
  CLEAR_BLOCKS,
  UNPACK,
  ROUTINES
};

static const char *const routine_names[ROUTINES]
    = { "___init_copy", "___init_copy_blocks", "___init_clear",
	"___init_clear_blocks", "___init_unpack" };

/* Output sections to copy or unpack, or input sections to clear.  */

struct range
{
  enum routine action;
  asection *first, *last;
  size_t packed_bytes;
};

static struct range *ranges;
static size_t range_count;

void
cr16_want_init_routines (void)
{
  if (cr16_lookup (TABLE) != NULL)
    for (int routine = 0; routine < ROUTINES; routine++)
      if (routine != UNPACK || cr16_options.compress_data)
	{
	  cr16_want (routine_names[routine]);
	  if (cr16_section_of (routine_names[routine]) != NULL)
	    cr16_section_of (routine_names[routine])->flags |= SEC_KEEP;
	}
}

static bool
relocated_p (const cr16_output *os)
{
  return (os->load_base != NULL
	  || (os->lma_region != NULL && os->lma_region != os->region));
}

/* What runs before the copy cannot be among what is copied.  */

static void
keep_initialisation_with_entry (void)
{
  static const char *const pieces[]
      = { "_init_bss_data", TABLE, "___no_step" };
  asection *moved[ARRAY_SIZE (pieces) + ROUTINES];
  asection *entry = cr16_entry () ? cr16_entry ()->u.def.section : NULL;
  size_t count = 0;

  if (entry == NULL || !cr16_live_p (entry)
      || entry->owner == link_info.output_bfd)
    return;
  for (size_t i = 0; i < ARRAY_SIZE (moved); i++)
    {
      asection *sec = cr16_section_of (i < ROUTINES ? routine_names[i]
						    : pieces[i - ROUTINES]);

      if (cr16_live_p (sec) && cr16_member_of_p (sec->owner, "start")
	  && sec->output_section != entry->output_section
	  && relocated_p (lang_output_section_get (sec->output_section)))
	moved[count++] = sec;
    }

  struct cr16_place place = cr16_place_of (entry);
  place.link = &(*place.link)->header.next;
  cr16_move_sections (moved, count, place);
}

/* The block copy needs an image that is even where the section is.  */

void
cr16_align_load_images (void)
{
  FOR_EACH_OUTPUT (os)
    if (os->lma_region != NULL && os->lma_region != os->region
	&& os->section_alignment == NULL && os->addr_tree == NULL
	&& !os->align_lma_with_input && os->bfd_section != NULL
	&& (os->bfd_section->flags & SEC_LOAD) != 0)
      {
	os->section_alignment = exp_intop (2);
	if (os->bfd_section->alignment_power == 0)
	  os->bfd_section->alignment_power = 1;
      }
  keep_initialisation_with_entry ();
}

static bfd_vma
range_start (const struct range *range)
{
  return cr16_section_address (range->first);
}

static bfd_vma
range_end (const struct range *range)
{
  return cr16_section_address (range->last) + range->last->size;
}

/* Whether SEC starts where RANGE ends, but for alignment.  */

static bool
adjoins_p (const struct range *range, const asection *sec)
{
  const cr16_output *before
      = lang_output_section_get (range->last->output_section);
  const cr16_output *os = lang_output_section_get (sec->output_section);
  unsigned int power = (os == before ? sec : os->bfd_section)->alignment_power;

  return ((os == before || (os->region == before->region && !os->addr_tree))
	  && (cr16_section_address (sec)
	      == align_power (range_end (range), power)));
}

/* sections.ld aligns sections and images alike, so that neighbours stay
   neighbours whatever relaxation does.  */

static bool
image_adjoins_p (const struct range *range, const asection *sec)
{
  const asection *last = range->last;
  const cr16_output *os = lang_output_section_get (sec);
  const cr16_output *before = lang_output_section_get (last);

  return (cr16_default_layout && os->lma_region == before->lma_region
	  && os->lma_region != NULL && sec->alignment_power == 2
	  && last->alignment_power == 2 && cr16_family_of (sec->name)
	  && cr16_family_of (last->name)
	  && sec->lma - last->lma == sec->vma - last->vma);
}

/* The last range, until something that is left alone comes after it.  */
static struct range *open_range;

static void
add_range (enum routine action, asection *sec, size_t packed_bytes)
{
  struct range *last = open_range;

  if (last != NULL && last->action == action && action != UNPACK
      && adjoins_p (last, sec)
      && (action == CLEAR || image_adjoins_p (last, sec)))
    {
      last->last = sec;
      return;
    }
  ranges = XRESIZEVEC (struct range, ranges, range_count + 1);
  open_range = &ranges[range_count++];
  *open_range = (struct range){ action, sec, sec, packed_bytes };
}

/* The program loads its overlays itself.  */

static bool
overlay_p (const cr16_output *os)
{
  if (!cr16_has_image_p (os->bfd_section))
    return false;
  if (os->sectype == overlay_section || os->sectype == first_overlay_section)
    return true;
  FOR_EACH_OUTPUT (other)
    if (other != os && cr16_occupies_memory_p (other)
	&& cr16_has_image_p (other->bfd_section)
	&& other->bfd_section->vma == os->bfd_section->vma)
      return true;
  return false;
}

/* An image that lies as far from its place as the running code does has been
   moved with it, by a boot loader or by the memory map.  */

static bool
copied_p (const cr16_output *os, const asection *table)
{
  const asection *sec = os->bfd_section, *home = table->output_section;

  return (cr16_has_image_p (sec)
	  && sec->lma - sec->vma != home->lma - home->vma);
}

static bool
cleared_p (const cr16_output *os, const asection *sec)
{
  if ((sec->flags & SEC_HAS_CONTENTS) != 0 || cr16_peripheral_p (sec)
      || cr16_kind_p (sec, CR16_NOINIT)
      || cr16_kind_p (os->bfd_section, CR16_NOINIT))
    return false;
  if (cr16_family_of (sec->name) != NULL
      || cr16_kind_p (os->bfd_section, CR16_BSS))
    return true;
  /* NOLOAD is how a script says that a user's section is to be left alone.
     One among loaded constants is in ROM.  */
  return (os->sectype != noload_section
	  && (os->bfd_section->flags & SEC_LOAD) == 0);
}

/* Return the size of the compressed image of OS, or 0 to copy it.  */

static size_t
packed_bytes (const cr16_output *os)
{
  if (!cr16_live_p (cr16_section_of (routine_names[UNPACK]))
      || !cr16_packable_p (os))
    return 0;

  size_t bytes = cr16_pack (os->bfd_section, NULL);
  return bytes + ENTRY_BYTES < os->bfd_section->size ? bytes : 0;
}

static bool
packing_pays_p (const asection *table)
{
  bfd_vma saved = 0;

  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os) && !overlay_p (os) && copied_p (os, table))
      {
	size_t bytes = packed_bytes (os);

	if (bytes != 0)
	  saved += os->bfd_section->size - bytes - ENTRY_BYTES;
      }
  return saved != 0 && saved > cr16_section_of (routine_names[UNPACK])->size;
}

static void
find_ranges (const asection *table)
{
  bool pack = packing_pays_p (table);

  FOR_EACH_OUTPUT (os)
    {
      asection *sec = os->bfd_section;

      if (!cr16_occupies_memory_p (os) || overlay_p (os))
	continue;
      if (copied_p (os, table))
	{
	  size_t bytes = pack ? packed_bytes (os) : 0;

	  add_range (bytes != 0 ? UNPACK : COPY, sec, bytes);
	  continue;
	}

      FOR_EACH_INPUT (input, sec)
	if (input->size != 0 && cr16_live_p (input))
	  {
	    if (cleared_p (os, input))
	      add_range (CLEAR, input, 0);
	    else
	      open_range = NULL;
	  }
    }
}

static bool
blocks_suit_p (const struct range *range)
{
  return (range->action != UNPACK
	  && range_end (range) - range_start (range) >= BLOCK_MIN_BYTES
	  && (range->action == CLEAR
	      || (range->first->lma - range->first->vma) % 2 == 0));
}

/* Whether relaxation can change what blocks_suit_p says of RANGE.  */

static bool
unsettled_p (const struct range *range)
{
  return (range->action == COPY
	  && ((range->first->flags & SEC_CODE) != 0
	      || lang_output_section_get (range->first)->load_base != NULL));
}

static void
drop_unused_routines (void)
{
  bool used[ROUTINES] = { false };

  for (const struct range *r = ranges; r < ranges + range_count; r++)
    {
      used[r->action + blocks_suit_p (r)] = true;
      used[r->action] |= unsettled_p (r);
    }
  for (int routine = 0; routine < ROUTINES; routine++)
    if (!used[routine])
      cr16_drop_piece (routine_names[routine]);
}

/* Decide, on a trial layout, what the table holds, and give it its size.  */

void
cr16_plan_init_table (void)
{
  asection *table = cr16_section_of (TABLE);

  if (cr16_live_p (table))
    find_ranges (table);
  else if (cr16_options.compress_data)
    einfo (_("%P: warning: --compress-data has no effect without libstart's"
	     " init_bss_data\n"));
  drop_unused_routines ();
  if (!cr16_live_p (table))
    return;

  table->size = range_count * ENTRY_BYTES;
  cr16_define (TABLE_END, table, table->size);
  for (const struct range *r = ranges; r < ranges + range_count; r++)
    if (r->action == UNPACK)
      {
	table->size += r->packed_bytes;
	r->first->flags &= ~(SEC_LOAD | SEC_HAS_CONTENTS);
	if (bfd_get_flavour (link_info.output_bfd) == bfd_target_elf_flavour)
	  elf_section_type (r->first) = SHT_NOBITS;
	lang_output_section_get (r->first)->lma_region
	    = lang_output_section_get (r->first)->region;
      }
}

bool
cr16_init_table_empty_p (void)
{
  return range_count == 0;
}

/* Say what start-up does to the output section SEC, or return null.  */

const char *
cr16_init_action (const asection *sec)
{
  for (const struct range *r = ranges; r < ranges + range_count; r++)
    if (sec->vma < range_end (r) && range_start (r) < sec->vma + sec->size)
      return (r->action == CLEAR  ? "cleared"
	      : r->action == COPY ? "copied"
				  : "unpacked");
  return NULL;
}

static bfd_vma
routine_address (const struct range *range)
{
  const char *name = routine_names[range->action + blocks_suit_p (range)];

  if (!cr16_live_p (cr16_section_of (name)))
    name = routine_names[range->action];
  if (!cr16_live_p (cr16_section_of (name)))
    einfo (_("%F%P: start-up needs libstart's %s\n"), name + 1);
  return cr16_address (cr16_defined (name));
}

void
cr16_write_init_table (void)
{
  asection *table = cr16_section_of (TABLE);

  if (!cr16_live_p (table) || range_count == 0)
    return;

  bfd_byte *contents = xcalloc (table->size, 1);
  bfd_byte *entry = contents;
  size_t packed = range_count * ENTRY_BYTES;
  for (const struct range *r = ranges; r < ranges + range_count; r++)
    {
      bfd_vma image = r->action == COPY ? r->first->lma : 0;

      if (r->action == UNPACK)
	{
	  if (cr16_pack (r->first, NULL) != r->packed_bytes)
	    einfo (_("%F%P: cannot compress %pA, since its layout depends on"
		     " the size of the code\n"),
		     r->first);
	  cr16_pack (r->first, contents + packed);
	  image = cr16_section_address (table) + packed;
	  packed += r->packed_bytes;
	}
      bfd_putl32 (range_start (r), entry);
      bfd_putl32 (range_end (r), entry + 4);
      bfd_putl32 (image, entry + 8);
      bfd_putl32 (routine_address (r) / 2, entry + 12);
      entry += ENTRY_BYTES;
    }

  table->flags |= SEC_IN_MEMORY;
  table->contents = elf_section_data (table)->this_hdr.contents = contents;
}

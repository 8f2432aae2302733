/* The memory report: what each region holds, stacks and heap included.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

struct item
{
  bfd_vma start, end;
  const char *name, *note;
};

/* The note of an item that counts as free.  */
static const char unreserved[] = "all that is free";

static struct item *items;
static size_t item_count;

static void
add_item (bfd_vma start, bfd_vma end, const char *name, const char *note)
{
  items = XRESIZEVEC (struct item, items, item_count + 1);
  items[item_count++] = (struct item){ start, end, name, note };
}

static void
add_area (const char *name, const char *low_name, const char *high_name,
	  const char *note)
{
  bfd_vma low, high;

  if (cr16_area (low_name, high_name, &low, &high))
    add_item (low, high, name, note);
}

static int
compare (const void *one, const void *other)
{
  const struct item *a = one, *b = other;

  if (a->start != b->start)
    return a->start < b->start ? -1 : 1;
  return strcmp (a->name, b->name);
}

static void
collect_items (void)
{
  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os))
      {
	const asection *sec = os->bfd_section;

	add_item (sec->vma, sec->vma + sec->size, sec->name,
		  cr16_init_action (sec));
	if (cr16_has_image_p (sec))
	  add_item (sec->lma, sec->lma + sec->size, sec->name, "image");
      }
  add_area ("heap", "__HEAP_START", "__HEAP_MAX",
	    cr16_heap_elastic_p () ? unreserved : NULL);
  add_area ("stack", "__STACK_LIMIT", "__STACK_START", NULL);
  add_area ("interrupt stack", "__ISTACK_LIMIT", "__ISTACK_START", NULL);
  qsort (items, item_count, sizeof *items, compare);
}

/* What overflows a region starts beyond it, and is still its own.  */

static bool
belongs_p (const struct item *item, const cr16_region *region)
{
  if (cr16_region_holds (region, item->start))
    return true;
  return (region->had_full_message && item->start >= region->origin
	  && item->start < region->current);
}

static void
report_region (const cr16_region *region)
{
  bfd_vma used = 0, counted_to = 0;

  /* A stack may lie inside a section.  */
  for (const struct item *item = items; item < items + item_count; item++)
    if (belongs_p (item, region) && item->end > counted_to
	&& item->note != unreserved)
      {
	used += item->end
		- (item->start > counted_to ? item->start : counted_to);
	counted_to = item->end;
      }
  if (used == 0)
    return;

  printf (
      _("%s: %" PRIu64 " of %" PRIu64 " bytes used (%.1f%%), %" PRId64
	    " free\n"),
	region->name_list.name, (uint64_t) used, (uint64_t) region->length,
	100.0 * used / region->length, (int64_t) (region->length - used));
  for (const struct item *item = items; item < items + item_count; item++)
    if (belongs_p (item, region))
      {
	printf ("  0x%06" PRIx64 " %9" PRIu64 "  %s", (uint64_t) item->start,
		(uint64_t) (item->end - item->start), item->name);
	if (item->note != NULL)
	  printf (" (%s)", item->note);
	putchar ('\n');
      }
}

void
cr16_report_memory (void)
{
  cr16_region everything
      = { .name_list.name = "memory", .length = CR16_STANDARD_END };
  bool any = false;

  if (!cr16_options.memory_report)
    return;
  collect_items ();
  FOR_EACH_REGION (region)
    {
      any = true;
      report_region (region);
    }
  if (!any)
    report_region (&everything);
  fflush (stdout);
}

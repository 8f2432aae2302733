/* The stacks, the heap and the base of small data.  What the script does not
   define is derived here, from the RAM that its sections leave free: stacks
   at the top, and the heap below them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

#define DEFAULT_ISTACK_BYTES 128
#define MIN_STACK_BYTES 128
#define MAX_DEFAULT_STACK_BYTES 0x10000
/* The core's widest bus.  */
#define ALIGNMENT 4

enum
{
  ISTACK,
  STACK,
  HEAP,
  AREAS
};

static struct area
{
  const char *low_name, *high_name, *what;
  /* Which of the two symbols the script or an object defines.  */
  bool low_given, high_given;
  bool wanted;
  bfd_vma low, high;
} areas[AREAS] = {
  { .low_name = "__ISTACK_LIMIT",
    .high_name = "__ISTACK_START",
    .what = "interrupt stack" },
  { .low_name = "__STACK_LIMIT",
    .high_name = "__STACK_START",
    .what = "stack" },
  { .low_name = "__HEAP_START", .high_name = "__HEAP_MAX", .what = "heap" }
};

static bool small_data_given;

/* Memory that is taken.  */

static struct span
{
  bfd_vma low, high;
} *spans;
static size_t span_count;

static void
occupy (bfd_vma low, bfd_vma high)
{
  spans = XRESIZEVEC (struct span, spans, span_count + 1);
  spans[span_count++] = (struct span){ low, high };
}

/* Return the region that holds the program's variables, or null.  */

static cr16_region *
main_ram (void)
{
  static const char *const outputs[] = { ".bss", ".data", ".nbss", ".ndata" };

  if (cr16_default_layout)
    return cr16_find_region ("ram");
  for (size_t i = 0; i < ARRAY_SIZE (outputs); i++)
    if (cr16_region_of (outputs[i]) != NULL)
      return cr16_region_of (outputs[i]);
  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os) && cr16_init_action (os->bfd_section))
      return cr16_region_at (os->bfd_section->vma);
  FOR_EACH_REGION (region)
    if (cr16_ram_p (region))
      return region;
  return NULL;
}

static bfd_vma
size_in (const struct cr16_sizes *bytes, int area)
{
  return (area == ISTACK  ? bytes->istack
	  : area == STACK ? bytes->stack
			  : bytes->heap);
}

/* The size that the user or the board asks for, or CR16_UNSET.  A board's
   sizes suit only its own map.  */

static bfd_vma
asked_bytes (int area)
{
  bfd_vma bytes = size_in (&cr16_options.bytes, area);

  if (bytes == CR16_UNSET && cr16_board.map_used)
    bytes = size_in (&cr16_board.bytes, area);
  return bytes == CR16_UNSET ? bytes : BFD_ALIGN (bytes, ALIGNMENT);
}

static bfd_vma
planned_bytes (int area)
{
  const cr16_region *ram = main_ram ();
  bfd_vma quarter = ram != NULL ? ram->length / 4 & -ALIGNMENT : 0;

  if (asked_bytes (area) != CR16_UNSET)
    return asked_bytes (area);
  if (area != STACK)
    return area == ISTACK ? DEFAULT_ISTACK_BYTES : 0;
  return quarter < MAX_DEFAULT_STACK_BYTES ? quarter : MAX_DEFAULT_STACK_BYTES;
}

bfd_vma
cr16_reserved_bytes (void)
{
  return planned_bytes (ISTACK) + planned_bytes (STACK) + planned_bytes (HEAP);
}

/* C adds an underscore, so accept a reference in either spelling.  */

static bool
referred_to_p (const char *name)
{
  char *in_c = concat ("_", name, NULL);
  bool referred = cr16_undefined_p (name) || cr16_undefined_p (in_c);

  free (in_c);
  return referred;
}

static void
note_what_is_given (void)
{
  for (struct area *area = areas; area < areas + AREAS; area++)
    {
      area->low_given = cr16_defined (area->low_name) != NULL;
      area->high_given = cr16_defined (area->high_name) != NULL;
      area->wanted
	  = (referred_to_p (area->low_name) || referred_to_p (area->high_name)
	     || area->high_given
	     || size_in (&cr16_options.bytes, area - areas) != CR16_UNSET);
    }
  areas[HEAP].wanted |= areas[STACK].wanted && !areas[STACK].high_given;
  small_data_given = cr16_defined ("__SMALL_DATA_START") != NULL;
}

/* Return the highest boundary of taken memory below ADDRESS.  */

static bfd_vma
floor_below (bfd_vma address)
{
  const cr16_region *region = cr16_region_at (address - 1);
  bfd_vma floor = region != NULL ? region->origin : 0;

  for (const struct span *s = spans; s < spans + span_count; s++)
    if (s->low < address && s->high > floor)
      floor = s->high < address ? s->high : address;
  return floor;
}

static bfd_vma
ceiling_above (bfd_vma address)
{
  const cr16_region *region = cr16_region_at (address);
  bfd_vma ceiling = region != NULL ? region->origin + region->length : address;

  for (const struct span *s = spans; s < spans + span_count; s++)
    if (s->high > address && s->low < ceiling)
      ceiling = s->low > address ? s->low : address;
  return ceiling;
}

static struct span
largest_gap (const cr16_region *ram)
{
  struct span best = { 0, 0 };

  for (size_t i = 0; i <= span_count; i++)
    {
      bfd_vma low = i < span_count ? spans[i].high : ram->origin;

      if (!cr16_region_holds (ram, low))
	continue;

      struct span gap
	  = { BFD_ALIGN (low, ALIGNMENT), ceiling_above (low) & -ALIGNMENT };
      if (gap.high > gap.low && gap.high - gap.low > best.high - best.low)
	best = gap;
    }
  return best;
}

/* Return the lowest address that a stack with the script's top can reach.  */

static bfd_vma
floor_of_stack (const struct area *area)
{
  const asection *home = cr16_defined (area->high_name)->u.def.section;
  bfd_vma floor = floor_below (area->high);

  /* The script may have set a section aside for it.  */
  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os))
      {
	const asection *sec = os->bfd_section;

	if (area->high - sec->vma - 1 < sec->size
	    && (sec->map_head.s == NULL || sec == home->output_section))
	  floor = sec->vma;
      }

  for (const struct area *other = areas; other < areas + AREAS; other++)
    if (other->high_given && other->high < area->high && other->high > floor)
      floor = other->high;
  return floor;
}

static void
complain (const struct area *area, bfd_vma needed, bfd_vma room)
{
  const cr16_region *ram
      = (area->high_given ? cr16_region_at (area->high - 1) : main_ram ());

  einfo (_("%X%P: the %s does not fit in region `%s': it needs %lu bytes and"
	   " %lu are free; lower --stack-size, --istack-size or --heap-size,"
	   " use less data, or enlarge the region\n"),
	   area->what,
	   ram != NULL ? ram->name_list.name : DEFAULT_MEMORY_REGION,
	   (unsigned long) needed, (unsigned long) room);
}

static void
reserve_given_stack (struct area *area, bool final)
{
  if (area->low_given)
    return;

  int index = area - areas;
  bfd_vma room = area->high - floor_of_stack (area);
  bfd_vma bytes = size_in (&cr16_options.bytes, index);
  bfd_vma least = bytes != CR16_UNSET ? bytes : ALIGNMENT;

  if (final && room < least)
    complain (area, least, room);
  bytes = planned_bytes (index);
  area->low = area->high - (bytes < room ? bytes : room);
}

static void
derive_stack (struct area *area, bool final)
{
  struct span gap = largest_gap (main_ram ());
  bfd_vma room = gap.high - gap.low;
  bfd_vma bytes = planned_bytes (area - areas);
  bfd_vma heap = areas[HEAP].wanted ? planned_bytes (HEAP) : 0;

  /* The default size yields to the data, down to a point.  */
  if (area == &areas[STACK] && asked_bytes (STACK) == CR16_UNSET
      && bytes + heap > room)
    bytes = room > heap + MIN_STACK_BYTES ? room - heap : MIN_STACK_BYTES;
  if (bytes > room)
    {
      if (final)
	complain (area, bytes, room);
      bytes = room;
    }
  /* A heap of which only the top is given reaches down into the gap.  */
  if (areas[HEAP].high_given && !areas[HEAP].low_given
      && gap.high == (areas[HEAP].high & -ALIGNMENT))
    gap.high = gap.low + bytes;
  area->high = gap.high;
  area->low = gap.high - bytes;
  occupy (area->low, area->high);
}

static void
derive_heap (struct area *heap, bool final)
{
  bfd_vma bytes = asked_bytes (HEAP);

  if (heap->low_given)
    heap->high = ceiling_above (heap->low);
  else if (heap->high_given)
    heap->low = floor_of_stack (heap);
  else
    {
      struct span gap = largest_gap (main_ram ());

      /* With no room at all, the heap is empty, but not at address 0.  */
      heap->low = gap.high != 0 ? gap.low : areas[STACK].low;
      heap->high = gap.high != 0 ? gap.high : heap->low;
    }

  if (bytes != CR16_UNSET && bytes > heap->high - heap->low)
    {
      if (final)
	complain (heap, bytes, heap->high - heap->low);
    }
  else if (bytes != CR16_UNSET && heap->high_given)
    heap->low = heap->high - bytes;
  else if (bytes != CR16_UNSET)
    heap->high = heap->low + bytes;
  occupy (heap->low, heap->high);
}

static void
occupy_sections (void)
{
  span_count = 0;
  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os))
      {
	const asection *sec = os->bfd_section;

	occupy (sec->vma, sec->vma + sec->size);
	if (cr16_has_image_p (sec))
	  occupy (sec->lma, sec->lma + sec->size);
      }
}

static void
read_given (struct area *area)
{
  area->low = area->high = 0;
  if (area->low_given)
    area->low = area->high = cr16_address (cr16_defined (area->low_name));
  if (area->high_given)
    area->high = cr16_address (cr16_defined (area->high_name));
  if (!area->low_given)
    area->low = area->high;
}

static void
publish (const struct area *area)
{
  if (!area->low_given)
    cr16_define (area->low_name, bfd_abs_section_ptr, area->low);
  if (!area->high_given)
    cr16_define (area->high_name, bfd_abs_section_ptr, area->high);
}

static void
place_areas (bool final)
{
  struct area *heap = &areas[HEAP];
  bool placed[AREAS] = { false };

  occupy_sections ();
  for (int i = 0; i < AREAS; i++)
    read_given (&areas[i]);
  if (heap->low_given && !heap->high_given)
    occupy (heap->low, heap->low);

  size_t fixed = span_count;
  for (int i = ISTACK; i <= STACK; i++)
    if ((placed[i] = areas[i].high_given))
      reserve_given_stack (&areas[i], final);
  for (int i = 0; i < AREAS; i++)
    if (areas[i].high_given)
      occupy (areas[i].low, areas[i].high);
  size_t given = span_count;

  for (int i = ISTACK; i <= STACK; i++)
    if (!placed[i] && (placed[i] = areas[i].wanted && main_ram () != NULL))
      derive_stack (&areas[i], final);

  if (heap->low_given && heap->high_given)
    {
      if (final
	  && (heap->high < heap->low
	      || (cr16_options.bytes.heap != CR16_UNSET
		  && heap->high - heap->low < cr16_options.bytes.heap)))
	complain (heap, planned_bytes (HEAP),
		  heap->high < heap->low ? 0 : heap->high - heap->low);
    }
  else if ((placed[HEAP] = heap->wanted && main_ram () != NULL))
    derive_heap (heap, final);

  /* The script's stack may use whatever lies free below it.  */
  memmove (spans + fixed, spans + given, (span_count - given) * sizeof *spans);
  span_count -= given - fixed;
  for (int i = ISTACK; i <= STACK; i++)
    if (areas[i].high_given && !areas[i].low_given
	&& size_in (&cr16_options.bytes, i) == CR16_UNSET)
      areas[i].low = floor_of_stack (&areas[i]);

  for (int i = 0; i < AREAS; i++)
    if (placed[i])
      publish (&areas[i]);
    else if (final && areas[i].wanted && !areas[i].high_given)
      einfo (_("%X%P: the script does not define %s, and has no RAM in MEMORY"
	       " from which to derive it\n"),
	       areas[i].high_name);
}

/* Whether the heap is just the RAM that nothing else wants.  */

bool
cr16_heap_elastic_p (void)
{
  return (!(areas[HEAP].low_given && areas[HEAP].high_given)
	  && asked_bytes (HEAP) == CR16_UNSET);
}

/* Find the extent of small data, if there is any.  */

bool
cr16_small_data (bfd_vma *low, bfd_vma *high)
{
  *low = CR16_UNSET;
  *high = 0;
  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os))
      FOR_EACH_INPUT (sec, os->bfd_section)
	if (sec->size != 0 && cr16_family_of (sec->name) != NULL
	    && cr16_family_of (sec->name)->model == CR16_SMALL)
	  {
	    bfd_vma address = cr16_section_address (sec);

	    *low = address < *low ? address : *low;
	    *high = address + sec->size > *high ? address + sec->size : *high;
	  }
  return *high != 0;
}

/* Let C see the layout's symbols under their own names.  */

static void
define_c_spellings (void)
{
  static const char *const names[]
      = { "___HEAP_START",  "___HEAP_MAX",     "___STACK_START",
	  "___STACK_LIMIT", "___ISTACK_START", "___ISTACK_LIMIT",
	  "___DATA_START",  "___DATA_END",     "___DATA_IMAGE_START",
	  "___BSS_START",   "___BSS_END",      "___CTOR_LIST",
	  "___CTOR_END",    "___DTOR_LIST",    "___DTOR_END" };

  for (size_t i = 0; i < ARRAY_SIZE (names); i++)
    if (cr16_undefined_p (names[i]) && cr16_defined (names[i] + 1) != NULL)
      cr16_alias (names[i], cr16_defined (names[i] + 1));
}

/* Give the derived symbols their values for the present layout.  If that is
   FINAL, report what does not fit.  */

void
cr16_place_stacks (bool final)
{
  static bool started;
  bfd_vma low, high;

  if (!started)
    note_what_is_given ();
  started = true;

  place_areas (final);
  if (!small_data_given && cr16_lookup ("__SMALL_DATA_START") != NULL)
    cr16_define ("__SMALL_DATA_START", bfd_abs_section_ptr,
		 cr16_small_data (&low, &high) ? low : 0);
  define_c_spellings ();
  cr16_update_aliases ();
}

/* Find the memory between the symbols LOW_NAME and HIGH_NAME, if any.  */

bool
cr16_area (const char *low_name, const char *high_name, bfd_vma *low,
	   bfd_vma *high)
{
  if (cr16_defined (low_name) == NULL || cr16_defined (high_name) == NULL)
    return false;
  *low = cr16_address (cr16_defined (low_name));
  *high = cr16_address (cr16_defined (high_name));
  return *low < *high;
}

/* The lists of constructors and destructors (manual 6.2.3), in order of
   priority and between their symbols, whatever the script says of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

#define DEFAULT_PRIORITY 65535

static struct list
{
  enum cr16_kind kind;
  const char *start, *end;
  asection **sections;
  size_t count;
} lists[]
    = { { .kind = CR16_CTOR, .start = "__CTOR_LIST", .end = "__CTOR_END" },
	{ .kind = CR16_DTOR, .start = "__DTOR_LIST", .end = "__DTOR_END" } };

static unsigned long
priority (const asection *sec)
{
  const char *stem = cr16_family_of (sec->name)->stem;
  const char *suffix = sec->name + strlen (stem);

  if (suffix[0] != '.' || !ISDIGIT (suffix[1]))
    return DEFAULT_PRIORITY + 1;

  /* GNU's .ctors and .dtors count the other way.  */
  unsigned long number = strtoul (suffix + 1, NULL, 10);
  return stem[strlen (stem) - 1] == 's' ? DEFAULT_PRIORITY - number : number;
}

/* Until the first layout, output_offset is free to hold the link order.  */

static int
compare (const void *one, const void *other)
{
  const asection *a = *(asection *const *) one,
		 *b = *(asection *const *) other;

  if (priority (a) != priority (b))
    return priority (a) < priority (b) ? -1 : 1;
  return a->output_offset < b->output_offset ? -1 : 1;
}

static void
collect (struct list *list)
{
  size_t room = 0;

  FOR_EACH_OUTPUT (os)
    if (os->bfd_section != NULL && os != abs_output_section)
      FOR_EACH_INPUT (sec, os->bfd_section)
	if (sec->size != 0 && cr16_live_p (sec)
	    && cr16_kind_p (sec, list->kind))
	  {
	    if (list->count == room)
	      list->sections = XRESIZEVEC (asection *, list->sections,
					   room = room * 2 + 16);
	    sec->output_offset = list->count;
	    list->sections[list->count++] = sec;
	  }
}

static void
gather (struct list *list)
{
  collect (list);
  if (list->count == 0)
    {
      /* Any address will do for an empty list.  */
      cr16_symbol *mark = cr16_defined (list->start);

      mark = mark != NULL ? mark : cr16_defined (list->end);
      mark = mark != NULL ? mark : cr16_defined ("___no_step");
      mark = mark != NULL ? mark : cr16_entry ();
      if (mark != NULL && cr16_undefined_p (list->start))
	cr16_alias (list->start, mark);
      if (mark != NULL && cr16_undefined_p (list->end))
	cr16_alias (list->end, mark);
      return;
    }

  struct cr16_place place = cr16_place_of (list->sections[0]);
  qsort (list->sections, list->count, sizeof (asection *), compare);
  /* Padding after the start symbol would be taken for an entry.  */
  for (size_t i = 0; i < list->count; i++)
    list->sections[i]->alignment_power = 0;
  cr16_move_sections (list->sections, list->count, place);

  asection *last = list->sections[list->count - 1];
  if (cr16_defined (list->start) == NULL)
    cr16_define (list->start, list->sections[0], 0);
  if (cr16_defined (list->end) == NULL)
    cr16_define (list->end, last, last->size);
}

void
cr16_gather_constructors (void)
{
  for (size_t i = 0; i < ARRAY_SIZE (lists); i++)
    gather (&lists[i]);
}

/* A script can also write entries itself, with LONG.  */

bool
cr16_list_empty_p (enum cr16_kind kind)
{
  const struct list *list = &lists[kind == CR16_DTOR];
  const cr16_symbol *start = cr16_defined (list->start);
  const cr16_symbol *end = cr16_defined (list->end);

  return (list->count == 0
	  && (start == NULL || end == NULL
	      || cr16_address (end) - cr16_address (start) < 4));
}

void
cr16_check_constructors (void)
{
  for (const struct list *list = lists; list < lists + 2; list++)
    {
      if (list->count == 0)
	continue;

      bfd_vma start = cr16_address (cr16_defined (list->start));
      bfd_vma end = cr16_address (cr16_defined (list->end));
      const asection *last = list->sections[list->count - 1];
      bfd_vma first = cr16_section_address (list->sections[0]);

      if (start > first || (first - start) % 4 != 0
	  || end < cr16_section_address (last) + last->size)
	einfo (_("%X%P: %s and %s do not enclose the %s sections: write"
		 " `%s = .; *(%s) %s = .;' in one output section\n"),
		 list->start, list->end, last->name, list->start,
		 list->kind == CR16_CTOR ? ".ctor" : ".dtor", list->end);
    }
}

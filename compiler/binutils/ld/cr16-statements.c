/* Moving, dropping and adding sections after the script has been applied.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

/* Whether the input section SEC is part of the program.  */

bool
cr16_live_p (const asection *sec)
{
  return (sec != NULL && (sec->flags & SEC_EXCLUDE) == 0
	  && sec->output_section != NULL
	  && !bfd_is_abs_section (sec->output_section));
}

/* Whether -Ttext, --section-start or the like places the section NAME.  */

bool
cr16_address_given_p (const char *name)
{
  for (lang_statement_union_type *s = statement_list.head; s != NULL;
       s = s->header.next)
    if (s->header.type == lang_address_statement_enum
	&& strcmp (s->address_statement.section_name, name) == 0)
      return true;
  return false;
}

static bool
find_in (lang_statement_list_type *list, const asection *sec,
	 struct cr16_place *place)
{
  for (lang_statement_union_type **link = &list->head; *link != NULL;
       link = &(*link)->header.next)
    if ((*link)->header.type == lang_wild_statement_enum)
      {
	if (find_in (&(*link)->wild_statement.children, sec, place))
	  return true;
      }
    else if ((*link)->header.type == lang_input_section_enum
	     && (*link)->input_section.section == sec)
      {
	place->list = list;
	place->link = link;
	return true;
      }
  return false;
}

/* Return the position just before the live input section SEC.  */

struct cr16_place
cr16_place_of (const asection *sec)
{
  struct cr16_place place
      = { lang_output_section_get (sec->output_section), NULL, NULL };

  if (!find_in (&place.os->children, sec, &place))
    FAIL ();
  return place;
}

/* Remove from LIST the statements of sections that have left OUTPUT.  */

static void
sweep (lang_statement_list_type *list, const asection *output)
{
  lang_statement_union_type **link = &list->head;

  while (*link != NULL)
    {
      lang_statement_union_type *s = *link;

      if (s->header.type == lang_wild_statement_enum)
	sweep (&s->wild_statement.children, output);
      if (s->header.type == lang_input_section_enum
	  && s->input_section.section->output_section != output)
	*link = s->header.next;
      else
	link = &s->header.next;
    }
  list->tail = link;
}

static void
chain_section (lang_statement_union_type *statement)
{
  if (statement->header.type != lang_input_section_enum)
    return;

  asection *sec = statement->input_section.section;
  asection *output = sec->output_section;
  sec->map_head.s = NULL;
  sec->map_tail.s = output->map_tail.s;
  (output->map_tail.s != NULL ? output->map_tail.s : output)->map_head.s = sec;
  output->map_tail.s = sec;
}

static void
sweep_outputs (void)
{
  FOR_EACH_OUTPUT (os)
    if (os->bfd_section != NULL && os != abs_output_section)
      sweep (&os->children, os->bfd_section);
}

/* Make the chains of input sections agree with the statements again.  */

static void
chain_outputs (void)
{
  FOR_EACH_OUTPUT (os)
    if (os->bfd_section != NULL && os != abs_output_section)
      {
	os->bfd_section->map_head.s = os->bfd_section->map_tail.s = NULL;
	lang_for_each_statement_worker (chain_section, os->children.head);
      }
}

/* Put the COUNT SECTIONS at PLACE, which must not come right after one of
   them.  */

void
cr16_move_sections (asection **sections, size_t count, struct cr16_place place)
{
  lang_statement_list_type moved;

  if (count == 0)
    return;
  for (size_t i = 0; i < count; i++)
    sections[i]->output_section = NULL;
  sweep_outputs ();

  lang_list_init (&moved);
  for (size_t i = 0; i < count; i++)
    lang_add_section (&moved, sections[i], NULL, NULL, place.os);
  *moved.tail = *place.link;
  if (*place.link == NULL)
    place.list->tail = moved.tail;
  *place.link = moved.head;
  chain_outputs ();
}

/* Leave SEC out, as if it had been collected as garbage.  */

void
cr16_drop_section (asection *sec)
{
  if (!cr16_live_p (sec))
    return;
  sec->flags |= SEC_EXCLUDE;
  sec->output_section = bfd_abs_section_ptr;
  sweep_outputs ();
  chain_outputs ();
}

/* Give everything an address, quietly and without relaxation.  The second
   round settles expressions that look ahead.  */

void
cr16_trial_layout (void)
{
  for (int round = 0; round < 2; round++)
    {
      lang_reset_memory_regions ();
      lang_size_sections (NULL, false);
      lang_do_assignments (lang_assigning_phase_enum);
    }
  cr16_update_aliases ();
}

/* Add the section NAME, which is not loaded, to an ELF output whose layout is
   final.  Its SIZE BYTES must last until the end.  */

void
cr16_add_record (const char *name, void *bytes, size_t size)
{
  bfd *output = link_info.output_bfd;

  if (bfd_get_flavour (output) != bfd_target_elf_flavour)
    return;

  asection *sec = bfd_make_section_anyway_with_flags (
      output, name, SEC_HAS_CONTENTS | SEC_READONLY);
  struct bfd_link_order *order
      = sec != NULL ? bfd_new_link_order (output, sec) : NULL;
  if (order == NULL)
    xmalloc_failed (size);
  sec->output_section = sec;
  sec->size = order->size = order->u.data.size = size;
  order->type = bfd_data_link_order;
  order->u.data.contents = bytes;
}

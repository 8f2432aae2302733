/* The CR16C assembler's record of what the linker may resize.
   SPDX-License-Identifier: GPL-3.0-or-later

   A span is an instruction that the linker may shorten, or padding that it
   must then adjust.  Where a distance cannot be left to the linker, its spans
   are pinned.  So are all earlier ones in the section, since they decide the
   length of later padding.  The spans that remain are live.  */

#include "cr16-internal.h"

struct span
{
  addressT start, end;
  /* The frag that it ends.  */
  const fragS *frag;
  bool is_padding;
  /* By how much the paddings up to and including this one could grow.  */
  offsetT growth_so_far;
};

struct span_list
{
  struct span *spans;
  size_t count, capacity;
  size_t first_live;
};

static struct span_list *
spans_of (segT section)
{
  static struct span_list none;
  struct span_list *list = seg_info (section)->tc_segment_info_data;

  return list != NULL ? list : &none;
}

/* Add the span of LENGTH bytes at START that ends FRAG: padding to a multiple
   of 2**POWER, or an instruction if POWER is zero.  Spans come in order.  */

void
cr16_add_span (segT section, addressT start, addressT length,
	       unsigned int power, const fragS *frag)
{
  struct span_list *list = seg_info (section)->tc_segment_info_data;

  if (list == NULL)
    list = seg_info (section)->tc_segment_info_data
	= notes_calloc (1, sizeof *list);
  if (list->count == list->capacity)
    {
      list->capacity = 2 * list->capacity + 8;
      list->spans = XRESIZEVEC (struct span, list->spans, list->capacity);
    }

  offsetT growth
      = list->count ? list->spans[list->count - 1].growth_so_far : 0;
  if (power != 0)
    growth += (((addressT) 1 << power) - 1 - length) & ~(addressT) 1;
  list->spans[list->count++]
      = (struct span){ start, start + length, frag, power != 0, growth };
}

/* Return how many of LIST's spans end at or before ADDRESS.  */

static size_t
spans_before (const struct span_list *list, addressT address)
{
  size_t low = 0, high = list->count;

  while (low < high)
    {
      size_t middle = low + (high - low) / 2;
      if ((offsetT) list->spans[middle].end <= (offsetT) address)
	low = middle + 1;
      else
	high = middle;
    }
  return low;
}

/* Set [*FIRST, *END) to the spans between addresses A and B.  */

static void
spans_between (const struct span_list *list, addressT a, addressT b,
	       size_t *first, size_t *end)
{
  bool ascending = (offsetT) a < (offsetT) b;

  *first = spans_before (list, ascending ? a : b);
  *end = spans_before (list, ascending ? b : a);
}

/* Keep the distance between addresses A and B of SECTION as it is.  */

void
cr16_pin (segT section, addressT a, addressT b)
{
  struct span_list *list = spans_of (section);
  size_t first, end;

  spans_between (list, a, b, &first, &end);
  if (first < end && end > list->first_live)
    list->first_live = end;
}

/* Where padding is empty, a label before it has the address of one after it,
   and the linker takes both to be after.  So such padding must stay empty.  */

void
cr16_pin_if_label_is_ambiguous (symbolS *label)
{
  if (label == NULL || !(S_GET_SEGMENT (label)->flags & SEC_CODE))
    return;

  struct span_list *list = spans_of (S_GET_SEGMENT (label));
  size_t count = spans_before (list, resolve_symbol_value (label));
  if (count > list->first_live
      && (symbol_get_frag (label)->tc_frag_data.number
	  <= list->spans[count - 1].frag->tc_frag_data.number))
    list->first_live = count;
}

/* Return by how much linking could lengthen the distance from A to B.  */

offsetT
cr16_possible_growth (segT section, addressT a, addressT b)
{
  const struct span_list *list = spans_of (section);
  size_t first, end;

  spans_between (list, a, b, &first, &end);
  /* The far end never moves forward, so the near end must be able to move.  */
  if (first == end || first == 0)
    return 0;
  return (list->spans[end - 1].growth_so_far
	  - list->spans[first - 1].growth_so_far);
}

/* Call this when all pins are in.  */

void
cr16_finish_spans (segT section)
{
  struct span_list *list = spans_of (section);

  while (list->first_live < list->count
	 && list->spans[list->first_live].is_padding)
    list->first_live++;
}

bool
cr16_distance_may_change (segT section, addressT a, addressT b)
{
  const struct span_list *list = spans_of (section);
  size_t first, end;

  spans_between (list, a, b, &first, &end);
  return first < end && end > list->first_live;
}

/* Return whether FRAG ends in a live span, at address END.  */

bool
cr16_span_is_live (segT section, addressT end, const fragS *frag)
{
  const struct span_list *list = spans_of (section);

  for (size_t count = spans_before (list, end);
       count > list->first_live && list->spans[count - 1].end == end; count--)
    if (list->spans[count - 1].frag == frag)
      return true;
  return false;
}

/* Questions about the script's memory regions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

/* Return the region called NAME, or null.  */

cr16_region *
cr16_find_region (const char *name)
{
  FOR_EACH_REGION (region)
    for (lang_memory_region_name *n = &region->name_list; n; n = n->next)
      if (strcmp (n->name, name) == 0)
	return region;
  return NULL;
}

bool
cr16_region_holds (const cr16_region *region, bfd_vma address)
{
  return address - region->origin < region->length;
}

cr16_region *
cr16_region_at (bfd_vma address)
{
  FOR_EACH_REGION (region)
    if (cr16_region_holds (region, address))
      return region;
  return NULL;
}

/* Return the region to which the script assigns the output section NAME, or
   null.  */

cr16_region *
cr16_region_of (const char *name)
{
  cr16_output *os = lang_output_section_find (name);

  if (os == NULL || os->region == NULL || os->region->origin_exp == NULL)
    return NULL;
  return os->region;
}

bool
cr16_occupies_memory_p (const cr16_output *os)
{
  const asection *sec = os->bfd_section;

  return (sec != NULL && os->constraint >= 0 && sec->size != 0
	  && (sec->flags & (SEC_ALLOC | SEC_EXCLUDE)) == SEC_ALLOC);
}

/* Whether the output section SEC is loaded at one address to run at
   another.  */

bool
cr16_has_image_p (const asection *sec)
{
  return (sec->flags & SEC_LOAD) != 0 && sec->lma != sec->vma;
}

/* Whether the program has to write to the output section SEC.  With
   STANDARD_ONLY, do not take a user's section at its word.  */

static bool
written_p (const asection *sec, bool standard_only)
{
  if ((sec->flags & SEC_LOAD) == 0 || cr16_has_image_p (sec))
    return !standard_only || cr16_init_action (sec) != NULL;

  FOR_EACH_INPUT (input, sec)
    if (input->size != 0
	&& (cr16_kind_p (input, CR16_DATA) || cr16_kind_p (input, CR16_BSS)
	    || (!standard_only && (input->flags & SEC_READONLY) == 0
		&& cr16_family_of (input->name) == NULL)))
      return true;
  return false;
}

/* Whether REGION is RAM.  Scripts need not say, so judge by its use too.  */

bool
cr16_ram_p (const cr16_region *region)
{
  static const char *const tops[]
      = { "__STACK_START", "__ISTACK_START", "__HEAP_MAX" };
  bool said_rom = (region->flags & (SEC_READONLY | SEC_CODE)) != 0;
  bool loaded = false;

  if ((region->flags & SEC_DATA) != 0)
    return true;

  for (size_t i = 0; i < ARRAY_SIZE (tops); i++)
    if (cr16_defined (tops[i]) != NULL
	&& cr16_region_holds (region,
			      cr16_address (cr16_defined (tops[i])) - 1))
      return true;

  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os))
      {
	const asection *sec = os->bfd_section;

	if (cr16_region_holds (region, sec->vma) && written_p (sec, said_rom))
	  return true;
	if ((sec->flags & SEC_LOAD) != 0
	    && cr16_region_holds (region, sec->lma))
	  loaded = true;
      }
  return !said_rom && !loaded;
}

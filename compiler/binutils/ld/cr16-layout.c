/* The default layout: the board's memory.ld, then the toolset's sections.ld.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include <fnmatch.h>

bool cr16_default_layout;

/* The regions that sections.ld names, and what stands in for each on a board
   that has no such region.  */

static const struct
{
  const char *name, *substitute;
} roles[] = { { "near_rom", "rom" },  { "near_ram", "ram" },
	      { "small_ram", "ram" }, { "far_rom", "far_ram" },
	      { "far_rom", "rom" },   { "far_ram", "ram" } };

static bool
same_file_p (const char *one, const char *other)
{
  struct stat a, b;

  return (one != NULL && stat (one, &a) == 0 && stat (other, &b) == 0
	  && a.st_dev == b.st_dev && a.st_ino == b.st_ino);
}

static char *
layout_path (void)
{
  return cr16_toolset_path ("src/linker-scripts/sections.ld");
}

static const char *
map_path (void)
{
  if (cr16_board.directory == NULL)
    return NULL;
  return cr16_true_name (concat (cr16_board.directory, "/memory.ld", NULL));
}

/* Whether output sections have been read that no INSERT has placed.  */

static bool
sections_pending_p (void)
{
  bool pending = false;

  for (lang_statement_union_type *s = statement_list.head; s != NULL;
       s = s->header.next)
    if (s->header.type == lang_insert_statement_enum)
      pending = false;
    else if (s->header.type == lang_output_section_statement_enum
	     && &s->output_section_statement != abs_output_section)
      pending = true;
  return pending;
}

/* Return the board's map, unless a map has been read.  */

const char *
cr16_missing_map (void)
{
  if (cr16_find_region ("rom") != NULL || cr16_find_region ("ram") != NULL)
    return NULL;
  return map_path ();
}

/* The script at PATH is about to be read.  */

void
cr16_script_opened (const char *path)
{
  if (same_file_p (map_path (), path))
    cr16_board.map_used = true;
  if (!same_file_p (layout_path (), path))
    return;

  cr16_default_layout = true;
  if (cr16_find_region ("rom") == NULL || cr16_find_region ("ram") == NULL)
    einfo (_("%F%P: the default layout needs regions called `rom' and `ram':"
	     " name them so in MEMORY, or with REGION_ALIAS\n"));

  for (size_t i = 0; i < ARRAY_SIZE (roles); i++)
    if (cr16_find_region (roles[i].name) == NULL
	&& cr16_find_region (roles[i].substitute) != NULL)
      lang_memory_region_alias (roles[i].name, roles[i].substitute);

  /* Sections added to the layout choose their contents first, but must not
     take the reset address.  */
  if (sections_pending_p ())
    lang_add_insert (".bss", false);
}

static void
read_script (const char *path)
{
  ldfile_open_script_file (path);
  parser_input = input_script;
  yyparse ();
}

static bool code_placed;

static void
look_for_code (lang_statement_union_type *statement)
{
  if (statement->header.type != lang_wild_statement_enum
      || statement->wild_statement.filename != NULL)
    return;
  for (struct wildcard_list *pattern = statement->wild_statement.section_list;
       pattern != NULL; pattern = pattern->next)
    code_placed |= (pattern->spec.name == NULL
		    || fnmatch (pattern->spec.name, ".text", 0) == 0);
}

/* A script that has the default layout's regions, and sections but none for
   code, only adds to that layout.  */

static bool
whole_script_p (void)
{
  lang_for_each_statement (look_for_code);
  return (sections_pending_p ()
	  && (code_placed || lang_output_section_find (".text") != NULL
	      || cr16_find_region ("rom") == NULL
	      || cr16_find_region ("ram") == NULL));
}

/* Supply what the user's scripts, if any, leave out: the map, the layout or
   both.  */

void
cr16_read_default_layout (void)
{
  if (bfd_link_relocatable (&link_info) || !lang_has_input_file
      || command_line.default_script != NULL || cr16_default_layout
      || whole_script_p ())
    return;

  if (map_path () == NULL || layout_path () == NULL)
    einfo (_("%F%P: cannot find the toolset's default linker script: set CRDIR"
	     " to the toolset's directory, or give a script with -T\n"));
  if (cr16_missing_map () != NULL)
    read_script (map_path ());
  if (!cr16_default_layout)
    read_script (layout_path ());
}

/* Near constants cannot lie in a ROM that is beyond the near range.  */

static void
copy_near_constants_to_ram (void)
{
  cr16_output *os = lang_output_section_find (".nrdat");

  if (os->region->origin >= CR16_NEAR_END)
    os->region = cr16_find_region ("near_ram");
}

static void
match_nothing (lang_statement_union_type *statement)
{
  if (statement->header.type == lang_wild_statement_enum)
    statement->wild_statement.filename = "";
}

/* Whether ABFD refers to the script's symbol NAME, from assembly or C.  */

static bool
names_p (bfd *abfd, const char *name)
{
  char *in_c = concat ("_", name, NULL);
  bool found = (cr16_refers_p (abfd, cr16_lookup (name))
		|| cr16_refers_p (abfd, cr16_lookup (in_c)));

  free (in_c);
  return found;
}

/* A user's own initialisation may know only __DATA_START and __BSS_START.
   Then empty the sections that it does not know, so that their families fall
   back on those two.  */

static void
serve_own_initialisation (void)
{
  static const char *const sections[][2]
      = { { ".ndata", "__NDATA_START" }, { ".nbss", "__NBSS_START" },
	  { ".sdata", "__SDATA_START" }, { ".sbss", "__SBSS_START" },
	  { ".fdata", "__FDATA_START" }, { ".fbss", "__FBSS_START" },
	  { ".nrdat", "__NRDAT_START" }, { ".frdat", "__FRDAT_START" } };
  bool own = false;

  if (cr16_defined ("___init_table") != NULL)
    return;
  FOR_EACH_OBJECT (abfd)
    own |= (names_p (abfd, "__BSS_START") || names_p (abfd, "__DATA_START"));

  for (size_t i = 0; own && i < ARRAY_SIZE (sections); i++)
    {
      cr16_output *os = lang_output_section_find (sections[i][0]);
      bool known = os->region == cr16_find_region ("rom");

      FOR_EACH_OBJECT (abfd)
	known |= names_p (abfd, sections[i][1]);
      if (!known)
	lang_for_each_statement_worker (match_nothing, os->children.head);
    }
}

static const char *
region_name (const cr16_region *region)
{
  return region != NULL ? region->name_list.name : NULL;
}

/* Give the variables of `cregister ("NAME")' output sections in the region
   NAME.  These come last, so the script's own choices win.  */

static void
add_cregister_sections (const char *name)
{
  static const struct
  {
    const char *suffix;
    enum section_type type;
  } parts[] = { { ".peripheral", noload_section },
		{ ".rdata", normal_section },
		{ ".data", normal_section },
		{ ".bss", normal_section } };
  cr16_region *region = cr16_find_region (name);
  cr16_region *rom = cr16_region_of (".text");

  cr16_define (concat ("__cregister_", name, NULL), bfd_abs_section_ptr,
	       region->origin);
  for (size_t i = 0; i < ARRAY_SIZE (parts); i++)
    {
      char *section = concat (".cregister.", name, parts[i].suffix, NULL);
      struct wildcard_list *patterns = XCNEWVEC (struct wildcard_list, 2);
      bool read_only
	  = (region->flags & (SEC_READONLY | SEC_DATA)) == SEC_READONLY;

      if (lang_output_section_find (section) != NULL)
	continue;
      patterns[0].spec.name = section;
      patterns[0].next = &patterns[1];
      patterns[1].spec.name = concat (section, ".*", NULL);
      lang_enter_output_section_statement (section, NULL, parts[i].type, NULL,
					   NULL, NULL, NULL, 0, 0);
      lang_add_wild (NULL, patterns, false);
      lang_leave_output_section_statement (
	  NULL, name, NULL, read_only ? name : region_name (rom));
    }
}

static void
place_cregister_sections (void)
{
  static const char prefix[] = ".cregister.";

  FOR_EACH_OBJECT (abfd)
    FOR_EACH_SECTION (sec, abfd)
      if (startswith (sec->name, prefix))
	{
	  const char *rest = sec->name + strlen (prefix);
	  char *name = xstrndup (rest, strcspn (rest, "."));
	  char *last = concat (prefix, name, ".bss", NULL);

	  if (cr16_find_region (name) == NULL)
	    einfo (_("%F%P: %pB uses cregister(\"%s\"): add a region of that"
		     " name to the script's MEMORY\n"),
		     abfd, name);
	  if (lang_output_section_find (last) == NULL
	      || cr16_undefined_p (concat ("__cregister_", name, NULL)))
	    add_cregister_sections (name);
	  free (last);
	}
}

/* Adapt the layout to the regions' addresses and to the objects.  */

void
cr16_complete_layout (void)
{
  if (cr16_default_layout)
    {
      copy_near_constants_to_ram ();
      serve_own_initialisation ();
    }
  place_cregister_sections ();
}

static bool
full_p (const cr16_region *region, bfd_vma reserve)
{
  return region->current - region->origin + reserve > region->length;
}

/* While the region FROM lacks RESERVE free bytes, move the NAMES, one by one,
   to the board's region TO.  */

static void
spill (const char *from, const char *to, const char *const *names,
       bfd_vma reserve)
{
  cr16_region *extra = cr16_find_region (to);
  cr16_region *region = cr16_find_region (from);

  for (; extra != NULL && *names != NULL && full_p (region, reserve); names++)
    {
      bool images = strcmp (*names, "images") == 0;

      FOR_EACH_OUTPUT (os)
	{
	  bool named = strcmp (os->name, *names) == 0 && os->addr_tree == NULL;

	  if (os->lma_region == region
	      && (os->region == region ? named : images))
	    os->lma_region = extra;
	  if (named)
	    os->region = extra;
	}
      cr16_trial_layout ();
    }
}

/* -Ttext and its like may name an address outside the section's region.  */

static void
follow_given_addresses (void)
{
  FOR_EACH_OUTPUT (os)
    if (os->bfd_section != NULL && os->region != NULL
	&& cr16_address_given_p (os->name)
	&& !cr16_region_holds (os->region, os->bfd_section->vma))
      {
	os->region = cr16_region_at (os->bfd_section->vma);
	if (os->region == NULL)
	  os->region
	      = lang_memory_region_lookup (DEFAULT_MEMORY_REGION, false);
	cr16_trial_layout ();
      }
}

/* Make a trial layout, and use the board's extra regions if it is full.  */

void
cr16_fit_layout (void)
{
  static const char *const rom[] = { "images", ".rdata", ".text", NULL };
  static const char *const ram[] = { ".bss", ".data", ".noinit", NULL };
  /* For the initialisation table and the stacks, which come later.  */
  const bfd_vma table_bytes = 1024;

  cr16_trial_layout ();
  if (!cr16_default_layout)
    return;
  follow_given_addresses ();
  spill ("rom", "extra_rom", rom, table_bytes);
  spill ("ram", "extra_ram", ram, cr16_reserved_bytes ());
}

/* Reading a board's folder, and describing the board in the output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include <dirent.h>

struct cr16_board cr16_board
    = { .name = "none",
	.devices = "none",
	.reset = CR16_UNSET,
	.vectors = 32,
	.bytes = { CR16_UNSET, CR16_UNSET, CR16_UNSET } };

static bool
has_sources (const char *path)
{
  DIR *directory = opendir (path);
  const struct dirent *entry;
  bool found = false;

  while (directory != NULL && (entry = readdir (directory)) != NULL)
    {
      const char *suffix = strrchr (entry->d_name, '.');

      if (suffix != NULL && entry->d_name[0] != '.'
	  && (strcmp (suffix, ".c") == 0 || strcmp (suffix, ".sp") == 0))
	found = true;
    }
  if (directory != NULL)
    closedir (directory);
  return found;
}

static bool
try_board (const char *directory)
{
  if (directory == NULL)
    return false;
  directory = cr16_true_name (directory);

  const char *path = cr16_true_name (concat (directory, "/board.conf", NULL));
  char *text = cr16_read_text (path);
  if (text == NULL)
    return false;

  struct cr16_fault fault = cr16_read_settings (text, &cr16_board);
  if (fault.cause != NULL)
    einfo ("%F%P: %s:%d: `%s' %s\n", path, fault.line, fault.key, fault.cause);
  free (text);
  cr16_board.directory = directory;
  cr16_board.has_sources = has_sources (directory);

  /* The name is one word of the record.  */
  char *name = xstrdup (lbasename (lrealpath (directory)));
  for (char *c = name; *c != '\0'; c++)
    if (ISSPACE (*c) || ISCNTRL (*c))
      *c = '_';
  cr16_board.name = name;
  return true;
}

void
cr16_read_board (void)
{
  const char *name = cr16_options.board ? cr16_options.board : "sim";
  char *scripts = cr16_toolset_path ("src/linker-scripts");
  bool shipped
      = (strpbrk (name, "/\\") == NULL
	 && try_board (cr16_toolset_path (concat ("boards/", name, NULL))));

  if (!shipped && cr16_options.board != NULL && !try_board (name))
    einfo (_("%F%P: there is no board `%s': give the name of a folder in the"
	     " toolset's boards/, or the path of one that has a board.conf\n"),
	     name);

  if (cr16_board.directory != NULL)
    ldfile_add_script_path (cr16_board.directory);
  if (scripts != NULL)
    ldfile_add_script_path (scripts);
}

static bool
image_covers (bfd_vma address)
{
  FOR_EACH_SECTION (sec, link_info.output_bfd)
    if ((sec->flags & SEC_LOAD) != 0 && address - sec->lma < sec->size)
      return true;
  return false;
}

/* A program that lies elsewhere than the board's reset address is started
   by a debugger or a boot loader, which knows its entry.  */

static bfd_vma
reset_address (void)
{
  asection *start = bfd_get_section_by_name (link_info.output_bfd, ".start");
  bool started = cr16_default_layout && start != NULL && start->size != 0;
  cr16_symbol *entry = cr16_entry ();

  if (cr16_board.reset != CR16_UNSET && image_covers (cr16_board.reset)
      && (started || cr16_options.board != NULL))
    return cr16_board.reset;
  if (started)
    return start->vma;
  return entry != NULL ? cr16_address (entry) : CR16_UNSET;
}

static void
print_region (FILE *file, const char *name, bool ram, bfd_vma origin,
	      bfd_vma length)
{
  fprintf (file, "region %s %s 0x%" PRIx64 " 0x%" PRIx64 "\n", name,
	   ram ? "ram" : "rom", (uint64_t) origin, (uint64_t) length);
}

static void
print_regions (FILE *file, enum cr16_core core)
{
  bool any = false;

  FOR_EACH_REGION (region)
    {
      any = true;
      if (region->length != 0
	  && (core == CR16_CORE_CPLUS || region->origin < CR16_STANDARD_END))
	print_region (file, region->name_list.name, cr16_ram_p (region),
		      region->origin, region->length);
    }
  if (!any)
    print_region (file, "memory", true, 0, CR16_IO_START);

  /* A script may also give a section a bare address.  */
  FOR_EACH_OUTPUT (os)
    if (cr16_occupies_memory_p (os))
      {
	asection *sec = os->bfd_section;

	if (cr16_region_at (sec->vma) == NULL
	    && (sec->vma >= CR16_STANDARD_END
		|| (any && sec->vma < CR16_IO_START)))
	  print_region (file, sec->name,
			(sec->flags & SEC_READONLY) == 0
			    || cr16_has_image_p (sec),
			sec->vma, sec->size);
      }
}

/* Write .crkit.board, from which the simulator and the image tools take the
   core and the memory map.  */

void
cr16_write_board_record (void)
{
  enum cr16_core core = cr16_board.core;
  bfd_vma reset = reset_address ();
  char *text;
  size_t size;

  if (core == CR16_ANY_CORE)
    core = cr16_program_core ();

  FILE *file = open_memstream (&text, &size);
  if (file == NULL)
    xmalloc_failed (0);
  fprintf (file, "board %s\ncore %s\ndevices %s\n", cr16_board.name,
	   cr16_core_names[core], cr16_board.devices);
  if (reset != CR16_UNSET)
    fprintf (file, "reset 0x%" PRIx64 "\n", (uint64_t) reset);
  print_regions (file, core);
  fclose (file);
  cr16_add_record (".crkit.board", text, size);
}

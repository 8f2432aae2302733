/* The toolset's libraries.  They are set aside until the user's files are
   loaded, since those decide the library set, and are then searched with the
   user's archives as one group, in which the first definition wins.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include "hashtab.h"

/* In the order of search.  libhfp goes before its dummy, and libbare replaces
   virtual I/O on boards that have no debugger.  */

static struct library
{
  const char *name;
  /* Accepted for old makefiles' sake; the toolset has no such file.  */
  bool optional;
  bool named;
  lang_input_statement_type *file;
} libraries[] = { { .name = "bare" },
		  { .name = "start" },
		  { .name = "stdc++" },
		  { .name = "c" },
		  { .name = "hfp" },
		  { .name = "d" },
		  { .name = "m", .optional = true },
		  { .name = "gcc", .optional = true } };

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their argument.  */
#define FOR_EACH_LIBRARY(library)                                             \
  for (struct library *library = libraries;                                   \
       library < libraries + ARRAY_SIZE (libraries); library++)
/* NOLINTEND(bugprone-macro-parentheses) */

static lang_input_statement_type *board_library;
static const char *default_set;

static lang_input_statement_type **group;
static size_t group_size;
/* Where the board's and the toolset's libraries start in the group.  */
static size_t first_supplied = SIZE_MAX;

/* For each symbol, the first archive of the group that defines it.  */

struct offer
{
  const char *name;
  bfd *archive;
  symindex index;
};

static htab_t offers;

static const struct bfd_link_callbacks *plain_callbacks;

static struct library *
find_library (const char *name)
{
  FOR_EACH_LIBRARY (library)
    if (strcasecmp (library->name, name) == 0)
      return library;
  return NULL;
}

/* Return the library whose file is called NAME, or null.  */

static struct library *
library_of_file (const char *name)
{
  size_t length = strlen (name);

  if (length < 5 || strncasecmp (name, "lib", 3) != 0
      || strcasecmp (name + length - 2, ".a") != 0)
    return NULL;

  char *stem = xstrndup (name + 3, length - 5);
  struct library *library = find_library (stem);
  free (stem);
  return library;
}

/* A path names one of ours only if it leads into a library set.  */

static struct library *
library_of_input (const lang_input_statement_type *file)
{
  if (file->flags.maybe_archive && !file->flags.full_name_provided)
    return find_library (file->filename);

  const char *base = lbasename (file->filename);
  struct library *library = library_of_file (base);
  if (library == NULL || file->flags.search_dirs)
    return library;

  char *sibling = xasprintf ("%.*slibstart.a", (int) (base - file->filename),
			     file->filename);
  return access (sibling, F_OK) == 0 ? library : NULL;
}

bool
cr16_library_name_p (const char *name)
{
  return library_of_file (name) != NULL;
}

/* Whether the user asked for the toolset's library NAME.  */

bool
cr16_library_named_p (const char *name)
{
  return find_library (name)->named;
}

/* Whether ABFD is a member of the toolset's library NAME.  */

bool
cr16_member_of_p (const bfd *abfd, const char *name)
{
  const lang_input_statement_type *file = find_library (name)->file;

  return (abfd != NULL && file != NULL && abfd->my_archive != NULL
	  && abfd->my_archive == file->the_bfd);
}

bool
cr16_from_toolset_p (bfd *abfd)
{
  FOR_EACH_LIBRARY (library)
    if (!library->optional && cr16_member_of_p (abfd, library->name))
      return true;
  return false;
}

static lang_input_statement_type *
add_deferred (const char *name, lang_input_file_enum_type type)
{
  lang_input_statement_type *file = lang_add_input_file (name, type, NULL);

  if (file != NULL)
    file->flags.real = file->flags.whole_archive = false;
  return file;
}

void
cr16_defer_libraries (void)
{
  bool any = false;

  FOR_EACH_FILE (file)
    {
      if (!file->flags.real || file->flags.just_syms)
	continue;

      struct library *library = library_of_input (file);
      if (library == NULL)
	continue;

      file->flags.real = false;
      if (!library->named)
	library->file = file;
      library->named = true;
      any |= !library->optional;
    }

  if (!any || bfd_link_relocatable (&link_info))
    return;

  /* libc needs libstart's _eop, even in a program with its own start.  */
  if (!cr16_library_named_p ("start"))
    find_library ("start")->file
	= add_deferred ("start", lang_input_file_is_l_enum);
  if (cr16_board.bare && !cr16_library_named_p ("bare"))
    find_library ("bare")->file
	= add_deferred ("bare", lang_input_file_is_l_enum);

  if (cr16_options.board_library != NULL)
    board_library = add_deferred (cr16_options.board_library,
				  lang_input_file_is_file_enum);
  else if (cr16_board.has_sources)
    einfo (_("%F%P: board `%s' has sources to compile: link with"
	     " `crcc -mboard=%s', or give them as --board-library=FILE\n"),
	     cr16_board.name, cr16_options.board);

  /* An archive that holds main has to count in the choice of the set.  */
  if (cr16_library_named_p ("start"))
    ldlang_add_undef ("_main", false);
}

/* Whether ARCHIVE is the board's or the toolset's.  */

static bool
supplied_p (const bfd *archive)
{
  for (size_t i = first_supplied; i < group_size; i++)
    if (group[i]->the_bfd == archive)
      return true;
  return false;
}

static hashval_t
hash_offer (const void *offer)
{
  return htab_hash_string (((const struct offer *) offer)->name);
}

static int
same_offer_p (const void *one, const void *other)
{
  return strcmp (((const struct offer *) one)->name,
		 ((const struct offer *) other)->name)
	 == 0;
}

static const struct offer *
find_offer (const char *name)
{
  struct offer key = { .name = name };

  return htab_find (offers, &key);
}

bool
cr16_library_offers_p (const char *name)
{
  return find_offer (name) != NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their argument.  */
#define FOR_EACH_ARCHIVE_SYMBOL(symbol, index, archive)                       \
  for (symindex index = BFD_NO_MORE_SYMBOLS;                                  \
       bfd_has_map (archive)                                                  \
       && ((index = bfd_get_next_mapent (archive, index, &symbol))            \
	   != BFD_NO_MORE_SYMBOLS);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Link-time optimisation may call for a routine that the user replaces in an
   archive, when it is too late to compile that member.  So fetch it now.  */

static void
fetch_replacement (const struct offer *offer)
{
  if (!link_info.lto_plugin_active)
    return;

  bfd *member = bfd_get_elt_at_index (offer->archive, offer->index);
  if (member != NULL && bfd_check_format (member, bfd_object)
      && bfd_get_lto_type (member) == lto_slim_ir_object)
    cr16_want (offer->name);
}

static void
join_group (lang_input_statement_type *file)
{
  carsym *symbol;

  group = XRESIZEVEC (lang_input_statement_type *, group, group_size + 1);
  group[group_size++] = file;

  FOR_EACH_ARCHIVE_SYMBOL (symbol, index, file->the_bfd)
    {
      struct offer offer = { symbol->name, file->the_bfd, index };
      void **slot = htab_find_slot (offers, &offer, INSERT);

      if (*slot == NULL)
	*slot = xmemdup (&offer, sizeof offer, sizeof offer);
      else if (group_size > first_supplied
	       && !supplied_p (((struct offer *) *slot)->archive))
	fetch_replacement (*slot);
    }
}

static void
open_deferred (lang_input_statement_type *file, bool optional)
{
  if (file == NULL)
    return;
  if (optional && file->flags.search_dirs
      && !ldfile_open_file_search ("", file, "lib", ".a"))
    return;

  ldfile_open_file (file);
  if (file->flags.missing_file && default_set != NULL)
    einfo (_("%P: the objects call for the library set in %s\n"), default_set);
  if (file->flags.missing_file)
    einfo ("%F");
  if (!bfd_check_format (file->the_bfd, bfd_archive))
    einfo (_("%F%P: %pB is not an archive\n"), file->the_bfd);
  join_group (file);
}

/* Refuse a toolset's MEMBER for NAME while an earlier archive offers NAME,
   or when the user has a common symbol of that name: that is a replacement
   too.  */

static bool
add_member (struct bfd_link_info *info, bfd *member, const char *name,
	    bfd **substitute)
{
  const struct offer *offer = find_offer (name);

  if (offer != NULL && supplied_p (member->my_archive)
      && (offer->archive != member->my_archive || !cr16_undefined_p (name)))
    return false;
  return plain_callbacks->add_archive_element (info, member, name, substitute);
}

void
cr16_open_libraries (void)
{
  static struct bfd_link_callbacks callbacks;
  bool any = false;

  offers = htab_create (4096, hash_offer, same_offer_p, free);
  FOR_EACH_LIBRARY (library)
    any |= library->named;
  if (!any)
    return;

  default_set = cr16_default_set ();
  if (default_set != NULL)
    ldfile_add_library_path (default_set, false);

  FOR_EACH_FILE (file)
    if (file->flags.loaded && file->the_bfd != NULL
	&& bfd_get_format (file->the_bfd) == bfd_archive
	&& !file->flags.whole_archive)
      join_group (file);

  first_supplied = group_size;
  open_deferred (board_library, false);
  FOR_EACH_LIBRARY (library)
    open_deferred (library->file, library->optional);

  plain_callbacks = link_info.callbacks;
  callbacks = *plain_callbacks;
  callbacks.add_archive_element = add_member;
  link_info.callbacks = &callbacks;
}

/* Search the group until it yields no more.  What the program needs without
   referring to it is asked for between the rounds.  */

void
cr16_load_libraries (void)
{
  bfd **last;

  do
    {
      last = link_info.input_bfds_tail;
      cr16_want_conversions ();
      if (!bfd_link_relocatable (&link_info))
	{
	  cr16_want_entry ();
	  cr16_want_handlers ();
	  cr16_want_steps ();
	  cr16_want_init_routines ();
	}

      for (size_t i = 0; i < group_size; i++)
	{
	  lang_input_statement_type *file = group[i];

	  if (file->flags.loaded && file->flags.whole_archive)
	    continue;
	  file->flags.reload = file->flags.loaded;
	  file->flags.loaded = false;
	  if (!load_symbols (file, NULL))
	    config.make_executable = false;
	}
    }
  while (last != link_info.input_bfds_tail);
}

static bool
protect_if_called (cr16_symbol *symbol, void *data ATTRIBUTE_UNUSED)
{
  if (cr16_called_by_start_up_p (symbol->root.string))
    symbol->non_ir_ref_regular = true;
  return true;
}

/* Link-time optimisation discards what nothing refers to yet.  But it may
   itself call for a member, such as puts, that needs the user's write.  */

void
cr16_protect_replacements (void)
{
  carsym *entry;

  if (!link_info.lto_plugin_active)
    return;
  for (size_t i = first_supplied; i < group_size; i++)
    FOR_EACH_ARCHIVE_SYMBOL (entry, index, group[i]->the_bfd)
      if (cr16_lookup (entry->name) != NULL)
	cr16_lookup (entry->name)->non_ir_ref_regular = true;
  bfd_link_hash_traverse (link_info.hash, protect_if_called, NULL);
}

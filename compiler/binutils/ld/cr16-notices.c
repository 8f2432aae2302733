/* What the user's objects need and may not get: printf's larger conversions,
   floating point, and placement by file name.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include <fnmatch.h>

/* Whether NAME is one of the printf or scanf family, as ENDING says.  */

static bool
formatter_p (const char *name, const char *ending)
{
  size_t length = strlen (name);

  return (length > strlen (ending)
	  && strcmp (name + length - strlen (ending), ending) == 0);
}

/* The compiler marks an object that may convert floats or 64-bit integers.
   Assembly has no marks, so assume the worst of it.  */

void
cr16_want_conversions (void)
{
  static const char *const marks[][3]
      = { { "printf", "___printf_float", "___printf_llong" },
	  { "scanf", "___scanf_float", "___scanf_llong" } };
  static bfd **next = &link_info.input_bfds;

  for (; *next != NULL; next = &(*next)->link.next)
    {
      bfd *abfd = *next;

      if (!cr16_user_assembly_p (abfd))
	continue;
      for (size_t i = 0; i < cr16_count_globals (abfd); i++)
	for (size_t m = 0; m < ARRAY_SIZE (marks); m++)
	  if (elf_sym_hashes (abfd)[i] != NULL
	      && formatter_p (elf_sym_hashes (abfd)[i]->root.root.string,
			      marks[m][0]))
	    for (int kind = 1; kind <= 2; kind++)
	      {
		if (bfd_link_relocatable (&link_info))
		  ldlang_add_undef (marks[m][kind], false);
		else
		  cr16_want (marks[m][kind]);
	      }
    }
}

static bool
dummy_p (const struct elf_link_hash_entry *symbol)
{
  return (symbol != NULL && cr16_defined_p (&symbol->root)
	  && cr16_member_of_p (symbol->root.u.def.section->owner, "d"));
}

/* Return a routine of libd that the kept parts of ABFD call, or null.  */

static const char *
dummy_called_by (bfd *abfd)
{
  size_t first_global = elf_symtab_hdr (abfd).sh_info;

  FOR_EACH_SECTION (sec, abfd)
    {
      if ((sec->flags & (SEC_ALLOC | SEC_EXCLUDE)) != SEC_ALLOC)
	continue;

      const Elf_Internal_Rela *relocs
	  = _bfd_elf_link_read_relocs (abfd, sec, NULL, NULL, true);
      for (size_t i = 0; relocs != NULL && i < sec->reloc_count; i++)
	{
	  size_t index = ELF32_R_SYM (relocs[i].r_info) - first_global;

	  if (index < cr16_count_globals (abfd)
	      && dummy_p (elf_sym_hashes (abfd)[index]))
	    return elf_sym_hashes (abfd)[index]->root.root.string;
	}
    }
  return NULL;
}

/* libd lets a program link (manual 4.1.3), and stops it at its first
   floating-point operation.  Say so now, if the user's own code has one.  */

void
cr16_note_floating_point (void)
{
  bool dummies = false;

  FOR_EACH_OBJECT (abfd)
    dummies |= cr16_member_of_p (abfd, "d");

  FOR_EACH_OBJECT (abfd)
    if (dummies && cr16_count_globals (abfd) != 0
	&& !cr16_from_toolset_p (abfd))
      {
	const char *routine = dummy_called_by (abfd);

	/* Not by einfo: --fatal-warnings is not meant for notes.  */
	if (routine != NULL)
	  lfinfo (stderr,
		  _("%P: note: %pB uses floating point (%s), and the program"
		   " will stop there: link with -KFemulation, or give crld"
		   " -lhfp in place of -ld\n"),
		    abfd, routine + 1);
      }
}

static void
warn_if_file_lost (lang_statement_union_type *statement)
{
  if (statement->header.type != lang_wild_statement_enum
      || statement->wild_statement.filename == NULL)
    return;

  FOR_EACH_FILE (file)
    if (file->flags.claimed
	&& fnmatch (statement->wild_statement.filename, file->local_sym_name,
		    0)
	       == 0)
      einfo (_("%P: warning: the script places %s by its name, which"
	       " link-time optimisation loses: compile it with -fno-lto\n"),
	       file->local_sym_name);
}

void
cr16_warn_of_lost_files (void)
{
  if (link_info.lto_plugin_active)
    lang_for_each_statement (warn_if_file_lost);
}

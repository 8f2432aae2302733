/* Finding the toolset, and choosing a library set from the ABI records.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

const char *const cr16_core_names[] = { "any", "cr16c", "cr16cplus" };

static bool
toolset_p (const char *directory)
{
  char *layout = concat (directory, "/src/linker-scripts/sections.ld", NULL);
  bool found = access (layout, R_OK) == 0;

  free (layout);
  return found;
}

/* Return CRDIR, or null for a linker that stands in no toolset.  */

static const char *
find_toolset (void)
{
  const char *chosen = getenv ("CRDIR");
  char *path = lrealpath ("/proc/self/exe");
  char *slash;

  if (chosen != NULL && *chosen != '\0')
    return cr16_true_name (chosen);
  while ((slash = strrchr (path, '/')) != NULL)
    {
      *slash = '\0';
      if (toolset_p (path))
	return path;
    }
  return NULL;
}

/* Return the full name of the toolset's file NAME, or null.  */

char *
cr16_toolset_path (const char *name)
{
  static const char *root;

  if (root == NULL)
    root = find_toolset ();
  return root != NULL ? concat (root, "/", name, NULL) : NULL;
}

static int
record (bfd *abfd, int tag)
{
  if (bfd_get_flavour (abfd) != bfd_target_elf_flavour)
    return 0;
  return bfd_elf_get_obj_attr_int (abfd, OBJ_ATTR_GNU, tag);
}

/* Whether ABFD came from the compiler rather than from assembly.  */

bool
cr16_compiled_p (bfd *abfd)
{
  return record (abfd, Tag_CR16_Core) != CR16_ANY_CORE;
}

bool
cr16_user_assembly_p (bfd *abfd)
{
  return ((abfd->flags & BFD_PLUGIN) == 0 && !cr16_compiled_p (abfd)
	  && !cr16_from_toolset_p (abfd));
}

enum cr16_model
cr16_object_model (bfd *abfd)
{
  return record (abfd, Tag_CR16_Data_Model);
}

static bool
any_object_records (int tag, int value)
{
  FOR_EACH_OBJECT (abfd)
    if (record (abfd, tag) == value)
      return true;
  return false;
}

/* Whether some object records VALUE, and none records anything else.  */

static bool
objects_agree_on (int tag, int value)
{
  FOR_EACH_OBJECT (abfd)
    if (record (abfd, tag) != 0 && record (abfd, tag) != value)
      return false;
  return any_object_records (tag, value);
}

/* The core that the objects were compiled for, or else the board's.  */

enum cr16_core
cr16_program_core (void)
{
  if (any_object_records (Tag_CR16_Core, CR16_CORE_CPLUS))
    return CR16_CORE_CPLUS;
  if (any_object_records (Tag_CR16_Core, CR16_CORE_C)
      || cr16_board.core == CR16_ANY_CORE)
    return CR16_CORE_C;
  return cr16_board.core;
}

/* Return the directory of the set that suits the objects loaded so far, or
   null.  Objects that disagree get the standard model, tuned for speed.  */

char *
cr16_default_set (void)
{
  const char *core = cr16_core_names[cr16_program_core ()];
  const char *model
      = (any_object_records (Tag_CR16_Data_Model, CR16_FAR)  ? "far"
	 : objects_agree_on (Tag_CR16_Data_Model, CR16_NEAR) ? "near"
							     : "standard");
  const char *tuning
      = objects_agree_on (Tag_CR16_Tuning, Val_CR16_Tuning_Size) ? "Os" : "O2";
  char *path = cr16_toolset_path ("sets.txt");
  char *table = path != NULL ? cr16_read_text (path) : NULL;

  if (table == NULL)
    return NULL;
  for (char *line = strtok (table, "\n"); line; line = strtok (NULL, "\n"))
    {
      char column[4][32];

      if (sscanf (line, "%31s %31s %31s %31s", column[0], column[1], column[2],
		  column[3])
	      == 4
	  && strcmp (column[1], core) == 0 && strcmp (column[2], model) == 0
	  && strcmp (column[3], tuning) == 0)
	return cr16_toolset_path (column[0]);
    }
  return NULL;
}

/* File names in .include and .incbin, which may be written for Windows.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-internal.h"
#include "filenames.h"
#include "windows-path.h"

/* Look for NAME here and then in the -I directories.  Unless EXACTLY, accept
   backslashes and any letter case.  Return its true name, or null.  */

static char *
find_file (const char *name, bool exactly)
{
  size_t directories = IS_ABSOLUTE_PATH (name) ? 0 : include_dir_count;
  static struct windows_path path;

  for (size_t i = 0; i <= directories; i++)
    {
      char *candidate
	  = (i == 0 ? notes_strdup (name)
		    : notes_concat (include_dirs[i - 1], "/", name, NULL));
      if (exactly && access (candidate, F_OK) == 0)
	return candidate;
      if (exactly)
	continue;

      enum windows_path_result result = windows_path_find (candidate, &path);
      if (result == WINDOWS_PATH_AMBIGUOUS)
	as_fatal (_("`%s' could mean `%s' or `%s'"), name, path.found,
		    path.rival);
      if (result == WINDOWS_PATH_FOUND)
	return notes_strdup (path.found);
    }
  return NULL;
}

/* Implement TC_READ_FILE_NAME: read a quoted name, in which a backslash is no
   escape.  Return the file's true name, or the name as written if there is no
   such file, and set *LENGTH.  */

char *
cr16_read_file_name (int *length)
{
  SKIP_WHITESPACE ();
  char *start = input_line_pointer + 1;
  size_t size = *input_line_pointer == '"' ? strcspn (start, "\"\n") : 0;

  if (size == 0 || start[size] != '"')
    {
      as_bad (_("expected a file name in double quotes"));
      ignore_rest_of_line ();
      return NULL;
    }
  input_line_pointer = start + size + 1;

  char *name = notes_memdup (start, size, size + 1);
  char *found = find_file (name, true);
  if (found == NULL)
    found = find_file (name, false);
  if (found == NULL)
    found = name;
  *length = strlen (found);
  return found;
}

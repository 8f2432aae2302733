/* Opening scripts and files as the manual's users wrote them, on Windows.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include <errno.h>
#include "windows-path.h"

#define MAX_TEXT_BYTES (64 << 20)

/* Return the name under which the file NAME exists, if it does.  */

const char *
cr16_true_name (const char *name)
{
  struct windows_path path;

  switch (windows_path_find (name, &path))
    {
    case WINDOWS_PATH_AMBIGUOUS:
      einfo (_("%F%P: `%s' could mean either %s or %s\n"), name, path.found,
	       path.rival);
      break;
    case WINDOWS_PATH_FOUND:
      if (strcmp (name, path.found) != 0)
	return xstrdup (path.found);
      break;
    case WINDOWS_PATH_MISSING:
      break;
    }
  return name;
}

/* Return the text of the file PATH, without a byte order mark or a DOS end
   mark, or null with errno set.  */

char *
cr16_read_text (const char *path)
{
  FILE *file = fopen (path, FOPEN_RB);
  char *text = NULL;
  size_t size = 0, room = 0;

  if (file == NULL)
    return NULL;
  while (size == room && size <= MAX_TEXT_BYTES)
    {
      room = room * 2 + 4096;
      text = xrealloc (text, room + 1);
      size += fread (text + size, 1, room - size, file);
    }
  if (ferror (file))
    einfo (_("%F%P: cannot read %s: %s\n"), path, xstrerror (errno));
  fclose (file);

  if (memchr (text, '\0', size) != NULL)
    einfo (_("%F%P: %s: file not recognized: it is neither a CR16 object nor"
	     " 8-bit text\n"),
	     path);
  if (size > MAX_TEXT_BYTES)
    einfo (_("%F%P: %s is longer than the limit of 64 MB\n"), path);
  if (size > 0 && text[size - 1] == '\032')
    size--;
  text[size] = '\0';
  if (startswith (text, "\xef\xbb\xbf"))
    memmove (text, text + 3, size - 2);

  /* Otherwise a comment would swallow the lines after a lone CR.  */
  for (char *cr = text; (cr = strchr (cr, '\r')) != NULL; cr++)
    if (cr[1] != '\n')
      *cr = '\n';
  return text;
}

static FILE *
open_script (const char *path)
{
  char *text = cr16_read_text (path);
  char *rewritten;
  size_t size;

  if (text == NULL)
    return NULL;

  FILE *out = open_memstream (&rewritten, &size);
  if (out == NULL)
    xmalloc_failed (0);
  bool needs_map = cr16_rewrite_script (text, out) && cr16_missing_map ();
  fclose (out);
  free (text);
  cr16_script_opened (path);

  text = concat (needs_map ? "INCLUDE memory.ld " : "", rewritten, NULL);
  free (rewritten);
  return fmemopen (text, strlen (text), "r");
}

void
cr16_filter_files (void)
{
  ldfile_true_name_hook = cr16_true_name;
  ldfile_open_script_hook = open_script;
}

/* Return the name by which the link knows the file that a script calls NAME.
   A name that is not a file can still be an input's name without its
   directory.  */

static const char *
input_name (const char *name)
{
  const char *namesake = NULL;
  struct stat wanted, other;
  bool exists = stat (cr16_true_name (name), &wanted) == 0;

  FOR_EACH_FILE (file)
    if (file->flags.real && strcmp (file->local_sym_name, name) == 0)
      return name;

  FOR_EACH_FILE (file)
    {
      if (!file->flags.real || file->flags.maybe_archive)
	continue;
      if (exists && stat (file->filename, &other) == 0
	  && other.st_dev == wanted.st_dev && other.st_ino == wanted.st_ino)
	return file->local_sym_name;
      if (exists || strcasecmp (lbasename (file->filename), name) != 0)
	continue;
      if (namesake != NULL)
	einfo (_("%F%P: the script's `%s' could mean either %s or %s\n"), name,
		 namesake, file->local_sym_name);
      namesake = file->local_sym_name;
    }
  return namesake != NULL ? namesake : cr16_true_name (name);
}

static void
correct_pattern (lang_statement_union_type *statement)
{
  if (statement->header.type != lang_wild_statement_enum)
    return;

  const char **name = &statement->wild_statement.filename;
  if (*name == NULL || strpbrk (*name, "*?[:") != NULL)
    return;
  if (cr16_library_name_p (*name))
    *name = concat ("*/", *name, ":", NULL);
  else
    *name = input_name (*name);
}

/* A script's `file.o(.text)' is compared with the inputs as text, so spell
   both alike.  */

void
cr16_correct_file_names (void)
{
  FOR_EACH_FILE (file)
    if (file->flags.real && !file->flags.maybe_archive)
      file->filename = file->local_sym_name = cr16_true_name (file->filename);
  lang_for_each_statement (correct_pattern);
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* Finds files by names written for Windows: with backslashes, and in any letter case.
   It is all in this header, in C that is also C++, because the drivers, the preprocessor, the
   assembler and the linker each build it into themselves. */
#ifndef WINDOWS_PATH_H
#define WINDOWS_PATH_H

#include <dirent.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum windows_path_result
{
  WINDOWS_PATH_MISSING,
  WINDOWS_PATH_FOUND,
  WINDOWS_PATH_AMBIGUOUS
};

struct windows_path
{
  /* The file's true name.  If it is missing: the name with slashes, and true as far as it goes.
     */
  char found[PATH_MAX];
  /* If the name is ambiguous, `found` and `rival` both match it, or the same part of it. */
  char rival[PATH_MAX];
};

/* Corrects the case of the last component of path->found, which starts at offset `start`. */
static inline enum windows_path_result
windows_path_match_last (struct windows_path *path, size_t start)
{
  char *component = path->found + start;
  size_t bytes = strlen (component) + 1;
  int matches = 0;
  struct stat status;

  if (stat (path->found, &status) == 0)
    return WINDOWS_PATH_FOUND;

  memcpy (path->rival, path->found, start);
  path->rival[start] = '\0';
  DIR *directory = opendir (start > 0 ? path->rival : ".");
  if (!directory)
    return WINDOWS_PATH_MISSING;
  for (const struct dirent *entry;
       matches < 2 && (entry = readdir (directory)) != NULL;)
    if (strcasecmp (entry->d_name, component) == 0)
      memcpy (matches++ == 0 ? component : path->rival + start, entry->d_name,
	      bytes);
  closedir (directory);

  if (matches == 0)
    return WINDOWS_PATH_MISSING;
  return matches == 1 ? WINDOWS_PATH_FOUND : WINDOWS_PATH_AMBIGUOUS;
}

/* Looks for the file or directory `name`.  One that exists exactly as named always wins. */
static inline enum windows_path_result
windows_path_find (const char *name, struct windows_path *path)
{
  enum windows_path_result result = WINDOWS_PATH_FOUND;
  size_t length = 0;
  size_t start = 0;
  struct stat status;

  path->found[0] = '\0';
  if (strlen (name) >= sizeof path->found)
    return WINDOWS_PATH_MISSING;
  if (stat (name, &status) == 0)
    {
      memcpy (path->found, name, strlen (name) + 1);
      return WINDOWS_PATH_FOUND;
    }

  for (const char *next = name;; next++)
    {
      if (*next != '\0' && *next != '/' && *next != '\\')
	{
	  path->found[length++] = *next;
	  continue;
	}
      path->found[length] = '\0';
      if (result == WINDOWS_PATH_FOUND && length > start)
	result = windows_path_match_last (path, start);
      if (*next == '\0' || result == WINDOWS_PATH_AMBIGUOUS)
	return length > 0 ? result : WINDOWS_PATH_MISSING;
      /* C programmers often double the backslashes. */
      if (length == 0 || length > start)
	path->found[length++] = '/';
      start = length;
    }
}

#endif

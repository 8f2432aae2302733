/* Scripts and file names as the manual's users wrote them: on Windows, and
   for a linker that was less strict about spaces and semicolons.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include <errno.h>
#include "obstack.h"
#include "windows-path.h"

#define obstack_chunk_alloc xmalloc
#define obstack_chunk_free free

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
  return text;
}

/* Return the end of the comment or string at TEXT, or TEXT if none starts
   there.  */

static const char *
skip_opaque (const char *text)
{
  const char *end;

  if (*text == '#')
    return text + strcspn (text, "\n");
  if (*text == '"')
    end = strchr (text + 1, '"');
  else if (startswith (text, "/*"))
    end = strstr (text + 2, "*/");
  else
    return text;
  return end == NULL ? text + strlen (text) : end + (*text == '"' ? 1 : 2);
}

static const char *
next_token (const char *text)
{
  while (ISSPACE (*text) || (*text != '"' && skip_opaque (text) != text))
    text = ISSPACE (*text) ? text + 1 : skip_opaque (text);
  return text;
}

static bool
name_character_p (char c)
{
  return ISALNUM (c) || c == '_' || c == '.' || c == '$';
}

/* Return the length of the assignment operator at TEXT, or 0.  */

static size_t
assignment_length (const char *text)
{
  if (text[0] == '=')
    return text[1] != '=';
  if (startswith (text, "<<=") || startswith (text, ">>="))
    return 3;
  return strchr ("+-*/&|^", text[0]) != NULL && text[1] == '=' ? 2 : 0;
}

/* Whether an assignment whose expression could end before NEXT does.  */

static bool
starts_statement_p (const char *next)
{
  if (*next == '*')
    return next[1] == '(' && next_token (next + 2)[0] == '.'
	   && ISALPHA (next_token (next + 2)[1]);
  return (*next == '\0' || *next == '}' || *next == '"'
	  || name_character_p (*next) || startswith (next, "/DISCARD/"));
}

/* Where the rewriter is in a script.  */

struct position
{
  int braces, parentheses;
  /* The depth of braces inside MEMORY, or 0.  */
  int memory;
  /* A statement that assigns has begun and not ended.  */
  bool assigning;
  /* The last characters of the last two tokens.  */
  char last, before_last;
  /* It has an INSERT; it may declare the default layout's regions.  */
  bool inserts, has_map;
};

/* Whether the colon before TEXT follows the name of an output section,
   rather than joining an archive to a member or a drive to a path.  */

static bool
section_colon_p (const char *text)
{
  return (*text == '{' || startswith (text, "AT(")
	  || startswith (text, "ALIGN(")
	  || (ISSPACE (*text) && *next_token (text) != '('));
}

static bool
word_p (const char *text, size_t length, const char *word)
{
  return length == strlen (word) && startswith (text, word);
}

/* Copy the token at TEXT to OUT, and return its end.  */

static const char *
rewrite_token (const char *text, struct position *at, struct obstack *out)
{
  bool operand_before = name_character_p (at->last) || at->last == '"';
  size_t length = operand_before ? assignment_length (text) : 0;
  bool apart = length != 0;

  /* After `> region' or `:segment', an equals sign gives a fill value.  */
  if (apart)
    at->assigning |= (at->parentheses == 0 && at->memory == 0
		      && at->before_last != '>' && at->before_last != ':');
  else if (name_character_p (*text))
    while (name_character_p (text[length]))
      length++;
  else if (*text == '"')
    length = skip_opaque (text) - text;
  else
    length = 1;

  if (word_p (text, length, "MEMORY") && *next_token (text + length) == '{')
    at->memory = at->braces + 1;
  at->inserts |= word_p (text, length, "INSERT");
  at->has_map |= (word_p (text, length, "INCLUDE")
		  || word_p (text, length, "REGION_ALIAS")
		  || (at->memory != 0 && word_p (text, length, "ram")));

  switch (*text)
    {
    case '{':
      at->braces++;
      break;
    case '}':
      if (at->braces-- == at->memory)
	at->memory = 0;
      at->assigning = false;
      break;
    case '(':
      at->parentheses++;
      break;
    case ')':
      at->parentheses--;
      break;
    case ',':
    case ';':
      at->assigning &= at->parentheses != 0;
      apart = at->memory != 0;
      break;
    case ':':
      apart = at->memory != 0 || section_colon_p (text + 1);
      break;
    }

  if (apart)
    obstack_1grow (out, ' ');
  if (*text == '\\')
    obstack_1grow (out, '/');
  else
    obstack_grow (out, text, length);
  if (apart)
    obstack_1grow (out, ' ');
  at->before_last = at->last;
  at->last = text[length - 1];
  return text + length;
}

/* Append TEXT to OUT as GNU ld wants it: with blanks around `=' and `:', which
   it would take for parts of a name, a semicolon after each assignment, and
   slashes in file names.  Every line keeps its number.  Return whether the
   script adds to the default layout and counts on its regions.  */

static bool
rewrite_script (const char *text, struct obstack *out)
{
  struct position at = { 0 };

  while (*text != '\0')
    {
      const char *token = next_token (text);

      obstack_grow (out, text, token - text);
      if (*token == '\0')
	break;

      text = rewrite_token (token, &at, out);

      /* In a file pattern, a slash and a star start no comment.  */
      if ((name_character_p (at.last) || at.last == '*') && !at.assigning
	  && at.memory == 0 && startswith (text, "/*"))
	obstack_1grow (out, *text++);

      const char *next = next_token (text);
      if (at.assigning && at.parentheses == 0
	  && (name_character_p (at.last) || at.last == ')')
	  && starts_statement_p (next))
	{
	  obstack_1grow (out, ';');
	  at.assigning = false;
	  at.last = ';';
	}
    }
  obstack_1grow (out, '\n');
  return at.inserts && !at.has_map;
}

static FILE *
open_script (const char *path)
{
  char *text = cr16_read_text (path);
  struct obstack out;

  if (text == NULL)
    return NULL;
  obstack_init (&out);
  bool needs_map = rewrite_script (text, &out) && cr16_missing_map () != NULL;
  free (text);
  cr16_script_opened (path);

  obstack_1grow (&out, '\0');
  text = concat (needs_map ? "INCLUDE memory.ld " : "",
		 (char *) obstack_finish (&out), NULL);
  obstack_free (&out, NULL);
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
	einfo (_("%F%P: the script's `%s' could mean either %s or %s\n"),
		  name, namesake, file->local_sym_name);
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

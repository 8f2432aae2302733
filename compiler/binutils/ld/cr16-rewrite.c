/* Rewriting a script that was meant for a linker less strict about spaces and
   semicolons.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-syntax.h"
#include <ctype.h>
#include <string.h>

static bool
begins_p (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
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
  else if (begins_p (text, "/*"))
    end = strstr (text + 2, "*/");
  else
    return text;
  return end == NULL ? text + strlen (text) : end + (*text == '"' ? 1 : 2);
}

static const char *
next_token (const char *text)
{
  while (isspace ((unsigned char) *text)
	 || (*text != '"' && skip_opaque (text) != text))
    text = isspace ((unsigned char) *text) ? text + 1 : skip_opaque (text);
  return text;
}

static bool
name_character_p (char c)
{
  return isalnum ((unsigned char) c) || c == '_' || c == '.' || c == '$';
}

/* Return the length of the assignment operator at TEXT, or 0.  */

static size_t
assignment_length (const char *text)
{
  if (text[0] == '=')
    return text[1] != '=';
  if (begins_p (text, "<<=") || begins_p (text, ">>="))
    return 3;
  return strchr ("+-*/&|^", text[0]) != NULL && text[1] == '=' ? 2 : 0;
}

/* Whether an assignment whose expression could end before NEXT does.  */

static bool
starts_statement_p (const char *next)
{
  /* A pattern for sections, rather than a product.  */
  if (begins_p (next, "*("))
    {
      const char *name = next_token (next + 2);

      return (begins_p (name, "COMMON")
	      || (name[0] == '.' && isalpha ((unsigned char) name[1])));
    }
  return (*next == '\0' || *next == '}' || *next == '"'
	  || name_character_p (*next) || begins_p (next, "/DISCARD/"));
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
  return (*text == '{' || begins_p (text, "AT(") || begins_p (text, "ALIGN(")
	  || (isspace ((unsigned char) *text) && *next_token (text) != '('));
}

static bool
word_p (const char *text, size_t length, const char *word)
{
  return length == strlen (word) && begins_p (text, word);
}

/* Copy the token at TEXT to OUT, and return its end.  */

static const char *
rewrite_token (const char *text, struct position *at, FILE *out)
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
    putc (' ', out);
  if (*text == '\\')
    putc ('/', out);
  else
    fwrite (text, 1, length, out);
  if (apart)
    putc (' ', out);
  at->before_last = at->last;
  at->last = text[length - 1];
  return text + length;
}

/* Write TEXT to OUT as GNU ld wants it: with blanks around `=' and `:', which
   it would take for parts of a name, a semicolon after each assignment, and
   slashes in file names.  Every line keeps its number.  Return whether the
   script adds to the default layout and counts on its regions.  */

bool
cr16_rewrite_script (const char *text, FILE *out)
{
  struct position at = { 0 };

  while (*text != '\0')
    {
      const char *token = next_token (text);

      fwrite (text, 1, token - text, out);
      if (*token == '\0')
	break;

      text = rewrite_token (token, &at, out);

      /* In a file pattern, a slash and a star start no comment.  */
      if ((name_character_p (at.last) || at.last == '*') && !at.assigning
	  && at.memory == 0 && begins_p (text, "/*"))
	putc (*text++, out);

      const char *next = next_token (text);
      if (at.assigning && at.parentheses == 0
	  && (name_character_p (at.last) || at.last == ')')
	  && starts_statement_p (next))
	{
	  putc (';', out);
	  at.assigning = false;
	  at.last = ';';
	}
    }
  putc ('\n', out);
  return at.inserts && !at.has_map;
}

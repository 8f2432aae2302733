/* Reading a board's settings, and numbers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-syntax.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* As many as libstart's dispatch table can have.  */
#define MAX_VECTORS 128

/* Read a 32-bit number as a script spells it: 4096, 0x1000 or 4K.  */

bool
cr16_parse_number (const char *text, uint32_t *value)
{
  char *end;
  unsigned long long number = strtoull (text, &end, 0);

  if (!isdigit ((unsigned char) *text) || number > 0xffffffff)
    return false;
  if (toupper ((unsigned char) *end) == 'K'
      || toupper ((unsigned char) *end) == 'M')
    number <<= toupper ((unsigned char) *end++) == 'K' ? 10 : 20;
  *value = number;
  return *end == '\0' && number < 0xffffffff;
}

/* Return the index of WORD in the null-ended CHOICES, or -1.  */

static int
choice (const char *word, const char *const *choices)
{
  for (int i = 0; choices[i] != NULL; i++)
    if (strcmp (word, choices[i]) == 0)
      return i;
  return -1;
}

/* Apply one setting.  Return null, or what is wrong with it.  */

static const char *
apply_setting (struct cr16_board *board, const char *key, const char *value)
{
  static const char *const cores[] = { "cr16c", "cr16cplus", NULL };
  static const char *const devices[] = { "none", "sim", "sc14441", NULL };
  static const char *const io[] = { "virtual", "console", NULL };
  static const char *const numbers[]
      = { "reset", "vectors", "stack-size", "istack-size", "heap-size", NULL };
  uint32_t *const places[]
      = { &board->reset, &board->vectors, &board->bytes.stack,
	  &board->bytes.istack, &board->bytes.heap };
  int index;

  if (strcmp (key, "core") == 0)
    {
      if ((index = choice (value, cores)) < 0)
	return "must be cr16c or cr16cplus";
      board->core = 1 + index;
    }
  else if (strcmp (key, "devices") == 0)
    {
      if ((index = choice (value, devices)) < 0)
	return "must be none, sim or sc14441";
      board->devices = devices[index];
    }
  else if (strcmp (key, "io") == 0)
    {
      if ((index = choice (value, io)) < 0)
	return "must be virtual or console";
      board->bare = index == 1;
    }
  else if ((index = choice (key, numbers)) < 0)
    return "is not a setting; there are core, devices, io, reset, vectors,"
	   " stack-size, istack-size and heap-size";
  else if (!cr16_parse_number (value, places[index]))
    return "must be a number, such as 2048, 0x800 or 2K";
  else if (board->vectors < 16 || board->vectors > MAX_VECTORS)
    return "must be from 16 to 128";
  else if (places[index] == &board->reset
	   && (board->reset % 2 != 0 || board->reset >= CR16_STANDARD_END))
    return "must be an even address below 16 MB";
  return NULL;
}

/* Apply the lines of TEXT, which is cut up, to BOARD.  Stop at a fault.  */

struct cr16_fault
cr16_read_settings (char *text, struct cr16_board *board)
{
  static const char blanks[] = " \t\r";
  struct cr16_fault fault = { 0 };
  char *line;

  while (fault.cause == NULL && (line = strsep (&text, "\n")) != NULL)
    {
      fault.line++;
      line[strcspn (line, "#")] = '\0';
      fault.key = strtok (line, blanks);
      if (fault.key == NULL)
	continue;

      const char *value = strtok (NULL, blanks);
      fault.cause = (value == NULL || strtok (NULL, blanks) != NULL
			 ? "needs exactly one value"
			 : apply_setting (board, fault.key, value));
    }
  return fault;
}

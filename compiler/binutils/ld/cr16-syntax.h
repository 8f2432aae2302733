/* The CR16 linker's own parsers.  They need nothing else of ld, so that they
   can be fuzzed alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CR16_SYNTAX_H
#define CR16_SYNTAX_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define CR16_STANDARD_END 0x1000000

#define CR16_UNSET UINT32_MAX

struct cr16_sizes
{
  uint32_t stack, istack, heap;
};

struct cr16_board
{
  const char *name;
  const char *directory;
  const char *devices;
  /* As in the ABI record; 0 for either.  */
  int core;
  uint32_t reset;
  uint32_t vectors;
  struct cr16_sizes bytes;
  /* There is no debugger to serve virtual I/O.  */
  bool bare;
  bool has_sources;
  /* The link uses the board's memory.ld.  */
  bool map_used;
};

/* What is wrong with a line of settings.  CAUSE is null if nothing is.  */
struct cr16_fault
{
  int line;
  const char *key, *cause;
};

/* cr16-settings.c */

extern bool cr16_parse_number (const char *, uint32_t *);
extern struct cr16_fault cr16_read_settings (char *, struct cr16_board *);

/* cr16-rewrite.c */

extern bool cr16_rewrite_script (const char *, FILE *);

#endif

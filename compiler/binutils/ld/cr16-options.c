/* The CR16 linker's own options.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

struct cr16_options cr16_options
    = { .bytes = { CR16_UNSET, CR16_UNSET, CR16_UNSET } };

/* Scripts are read as soon as their -T is seen, and may include the board's
   map, so the board has to be known before the options are parsed.  */

void
cr16_scan_arguments (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      const char *option = argv[i] + startswith (argv[i], "--");

      if (startswith (argv[i], "--board="))
	cr16_options.board = strchr (option, '=') + 1;
      else if (strcmp (argv[i], "--board") == 0 && i + 1 < argc)
	cr16_options.board = argv[++i];
      else if (strcmp (option, "-gc-sections") == 0
	       || strcmp (option, "-no-gc-sections") == 0)
	cr16_options.gc_chosen = true;
    }
}

static uint32_t
parse_size (const char *option, const char *text)
{
  uint32_t bytes = 0;

  if (!cr16_parse_number (text, &bytes))
    einfo (_("%F%P: %s needs a number of bytes, such as 2048, 0x800 or 2K,"
	     " not `%s'\n"),
	     option, text);
  return bytes;
}

void
cr16_handle_option (int option, const char *argument)
{
  switch (option)
    {
    case CR16_OPTION_BOARD:
      if (cr16_options.board == NULL)
	einfo (_("%F%P: write the board option in full: --board=%s\n"),
		 argument);
      break;
    case CR16_OPTION_BOARD_LIBRARY:
      cr16_options.board_library = argument;
      break;
    case CR16_OPTION_ALLOW_MIXED_CORES:
      bfd_elf32_cr16_options.allow_mixed_cores = true;
      break;
    case CR16_OPTION_STACK_SIZE:
      cr16_options.bytes.stack = parse_size ("--stack-size", argument);
      break;
    case CR16_OPTION_ISTACK_SIZE:
      cr16_options.bytes.istack = parse_size ("--istack-size", argument);
      break;
    case CR16_OPTION_HEAP_SIZE:
      cr16_options.bytes.heap = parse_size ("--heap-size", argument);
      break;
    case CR16_OPTION_MEMORY_REPORT:
      cr16_options.memory_report = true;
      break;
    case CR16_OPTION_COMPRESS_DATA:
      cr16_options.compress_data = true;
      break;
    }
}

void
cr16_list_options (FILE *file)
{
  fputs (_("\
  --board=NAME|DIRECTORY      Link for this board (default: sim)\n\
  --board-library=FILE        The board's compiled sources (crcc gives this)\n\
  --allow-mixed-cores         Link objects compiled for CR16C and CR16CPlus\n\
  --stack-size=BYTES          Reserve this much for the program stack\n\
  --istack-size=BYTES         Reserve this much for the interrupt stack\n\
  --heap-size=BYTES           Reserve this much for the heap\n\
                                (default: the RAM that is left)\n\
  --memory-report             Print what each memory region holds\n\
  --compress-data             Compress the ROM image of initialised data,\n\
                                where that saves bytes\n"),
	   file);
}

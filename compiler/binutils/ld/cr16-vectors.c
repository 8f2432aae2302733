/* Handlers, and the length of libstart's dispatch table.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

#define PREFIX "___vector_"
#define FIRST_INTERRUPT 16

static const char *const traps[]
    = { "nmi", "svc", "dvz", "flg", "bpt", "trc", "und", "iad", "dbg", "ise" };

/* libstart's default handlers end in __unhandled.  Return the routine that
   is to be that: a fault hook takes over from the debugger.  */

static const char *
unhandled_routine (void)
{
  return (cr16_defined ("___fault_hook") != NULL
		  || cr16_library_offers_p ("___fault_hook")
	      ? "___call_fault_hook"
	      : "___report_fault");
}

void
cr16_want_handlers (void)
{
  if (cr16_undefined_p ("___unhandled"))
    cr16_want (unhandled_routine ());

  /* A table written as in manual 6.4.3 may borrow libstart's handlers by
     the names that it uses there.  */
  for (size_t i = 0; i < ARRAY_SIZE (traps); i++)
    {
      char name[32];

      sprintf (name, "_%s", traps[i]);
      if (cr16_undefined_p (name) && cr16_defined ("__dispatch_table"))
	{
	  sprintf (name, PREFIX "%s", traps[i]);
	  cr16_want (name);
	  cr16_want (PREFIX "default");
	}
    }
}

static bool
known_vector_p (const char *name)
{
  char *end;
  unsigned long number = strtoul (name, &end, 10);

  for (size_t i = 0; i < ARRAY_SIZE (traps); i++)
    if (strcmp (name, traps[i]) == 0)
      return true;
  return (strcmp (name, "default") == 0
	  || (ISDIGIT (*name) && *name != '0' && *end == '\0'
	      && number >= FIRST_INTERRUPT));
}

/* How many entries the table needs.  */
static unsigned long entries;

static bool
installed_p (const cr16_symbol *handler)
{
  FOR_EACH_OBJECT (abfd)
    if (cr16_refers_p (abfd, handler))
      return true;
  return false;
}

static bool
bind_handler (cr16_symbol *symbol, void *table)
{
  if (!startswith (symbol->root.string, PREFIX))
    return true;

  const char *name = symbol->root.string + strlen (PREFIX);
  cr16_symbol *fallback = cr16_defined (PREFIX "default");
  if (!cr16_defined_p (symbol))
    {
      if (fallback != NULL && known_vector_p (name)
	  && cr16_undefined_p (symbol->root.string))
	cr16_alias (symbol->root.string, fallback);
      return true;
    }
  if (!cr16_member_of_p (table, "start"))
    {
      bfd *owner = symbol->u.def.section->owner;

      if (table != NULL && owner != table && owner != NULL
	  && !cr16_from_toolset_p (owner) && !installed_p (symbol))
	einfo (_("%P: warning: the handler %s is not in the dispatch table of"
		 " %pB\n"),
		 symbol->root.string + 1, table);
      return true;
    }

  unsigned long number = strtoul (name, NULL, 10);
  if (!known_vector_p (name) || !installed_p (symbol))
    einfo (_("%X%P: there is no vector for the handler %s: they are"
	     " __vector_16 to __vector_127, and __vector_ with nmi, svc, dvz,"
	     " flg, bpt, trc, und, iad, dbg, ise or default\n"),
	     symbol->root.string + 1);
  else if (number >= cr16_board.vectors && cr16_board.map_used)
    einfo (_("%X%P: the handler %s can never run: the last vector of board"
	     " `%s' is %d (`vectors' in its board.conf)\n"),
	     symbol->root.string + 1, cr16_board.name,
	     (int) cr16_board.vectors - 1);
  else if (number >= entries)
    entries = number + 1;
  return true;
}

/* Each interrupt's entry is a section of its own, of the table's name.  */

static void
trim_table (asection *table)
{
  unsigned long number = FIRST_INTERRUPT;

  for (asection *sec = table->next; sec != NULL; sec = sec->next)
    if (strcmp (sec->name, table->name) == 0)
      sec->flags |= number++ < entries ? SEC_KEEP : SEC_EXCLUDE;
}

void
cr16_bind_vectors (void)
{
  asection *table = cr16_section_of ("__dispatch_table");

  if (cr16_undefined_p ("___unhandled") && cr16_defined (unhandled_routine ()))
    cr16_alias ("___unhandled", cr16_defined (unhandled_routine ()));

  entries = cr16_board.vectors;
  bfd_link_hash_traverse (link_info.hash, bind_handler,
			  table != NULL ? table->owner : NULL);
  if (table == NULL)
    return;
  if (cr16_member_of_p (table->owner, "start"))
    trim_table (table);

  for (size_t i = 0; i < ARRAY_SIZE (traps); i++)
    {
      cr16_symbol *handler = cr16_defined (concat (PREFIX, traps[i], NULL));
      char *name = concat ("_", traps[i], NULL);

      if (handler == NULL)
	handler = cr16_defined (PREFIX "default");
      if (handler != NULL && cr16_undefined_p (name))
	cr16_alias (name, handler);
    }
}

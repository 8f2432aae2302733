/* The optional steps of start-up and exit.  A step with nothing to do becomes
   libstart's __no_step, and relaxation then deletes the call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

#define NO_STEP "___no_step"

/* Hooks that the user or the board may define.  */
static const char *const hooks[] = { "___early_init", "___before_main" };

/* Steps that are linked only when an object's mark asks for them.  */

static bool
marked_step_p (const char *name)
{
  return (startswith (name, "___step_")
	  || strcmp (name, "___main_arguments") == 0);
}

static bool
step_p (const char *name)
{
  for (size_t i = 0; i < ARRAY_SIZE (hooks); i++)
    if (strcmp (name, hooks[i]) == 0)
      return true;
  return marked_step_p (name);
}

/* Whether libstart may call NAME although nothing refers to it yet.  */

bool
cr16_called_by_start_up_p (const char *name)
{
  return (step_p (name) || startswith (name, "___vector_")
	  || startswith (name, "___console_")
	  || strcmp (name, "___fault_hook") == 0);
}

static bool
small_data_p (void)
{
  static bfd **next = &link_info.input_bfds;
  static bool found;

  for (; *next != NULL; next = &(*next)->link.next)
    FOR_EACH_SECTION (sec, *next)
      {
	const struct cr16_family *family = cr16_family_of (sec->name);

	found |= family != NULL && family->model == CR16_SMALL;
      }
  return found || cr16_lookup ("__SMALL_DATA_START") != NULL;
}

void
cr16_want_steps (void)
{
  cr16_want (NO_STEP);
  if (cr16_undefined_p ("___do_global_dtors"))
    cr16_want ("___do_global_dtors");
  if (cr16_undefined_p ("___step_small_data") && small_data_p ())
    cr16_want ("___step_small_data");
}

static bool
bind_step (cr16_symbol *symbol, void *no_step)
{
  if (step_p (symbol->root.string) && cr16_undefined_p (symbol->root.string))
    cr16_alias (symbol->root.string, no_step);
  return true;
}

void
cr16_bind_steps (void)
{
  cr16_symbol *no_step = cr16_defined (NO_STEP);

  if (no_step == NULL)
    return;
  no_step->u.def.section->flags |= SEC_KEEP;
  bfd_link_hash_traverse (link_info.hash, bind_step, no_step);
}

/* Drop libstart's routine NAME.  A user's replacement always stays.  */

void
cr16_drop_piece (const char *name)
{
  asection *sec = cr16_section_of (name);

  if (!cr16_live_p (sec) || !cr16_member_of_p (sec->owner, "start"))
    return;
  cr16_drop_section (sec);
}

static void
drop_step (const char *name)
{
  asection *sec = cr16_section_of (name);

  if (!cr16_live_p (sec) || cr16_defined (NO_STEP) == NULL)
    return;
  cr16_drop_piece (name);
  if (!cr16_live_p (sec))
    cr16_alias (name, cr16_defined (NO_STEP));
}

void
cr16_drop_idle_steps (void)
{
  if (cr16_init_table_empty_p ())
    drop_step ("_init_bss_data");
  if (cr16_list_empty_p (CR16_CTOR))
    drop_step ("___do_global_ctors");
  if (cr16_list_empty_p (CR16_DTOR))
    drop_step ("___do_global_dtors");
}

# This shell script emits a C file. -*- C -*-
# SPDX-License-Identifier: GPL-3.0-or-later
# The order of a CR16 link.  The work is done in cr16-*.c.

fragment <<EOF

#include "cr16-link.h"

static char *
cr16_choose_target (int argc, char **argv)
{
  cr16_scan_arguments (argc, argv);
  return ldemul_default_target (argc, argv);
}

static void
cr16_before_parse (void)
{
  gld${EMULATION_NAME}_before_parse ();
  /* GCC runs us by a long path that means nothing to the user.  */
  program_name = "crld";
  bfd_set_error_program_name (program_name);
  config.sort_common = sort_descending;
  config.magic_demand_paged = false;
  link_info.no_warn_rwx_segments = true;
  link_info.warn_execstack = 0;
  bfd_elf32_cr16_options.is_toolset_file = cr16_from_toolset_p;
  cr16_filter_files ();
  cr16_read_board ();
}

static void
cr16_after_parse (void)
{
  ldelf_after_parse ();
  cr16_correct_file_names ();
  cr16_defer_libraries ();
}

/* The user's files are loaded, but link-time optimisation has not run.  */

static void
cr16_before_plugin_all_symbols_read (void)
{
  cr16_open_libraries ();
  cr16_load_libraries ();
  if (!bfd_link_relocatable (&link_info))
    cr16_protect_replacements ();
  gld${EMULATION_NAME}_before_plugin_all_symbols_read ();
}

static void
cr16_after_open (void)
{
  cr16_load_libraries ();
  if (!bfd_link_relocatable (&link_info))
    {
      cr16_warn_of_lost_files ();
      cr16_bind_entry ();
      cr16_bind_vectors ();
      cr16_bind_steps ();
      cr16_complete_layout ();
      cr16_choose_roots ();
      cr16_match_by_family ();
    }
  gld${EMULATION_NAME}_after_open ();
}

static void
cr16_after_check_relocs (void)
{
  after_check_relocs_default ();
  if (!bfd_link_relocatable (&link_info))
    cr16_note_floating_point ();
}

static lang_output_section_statement_type *
cr16_place_orphan (asection *section, const char *name, int constraint)
{
  if (!bfd_link_relocatable (&link_info))
    name = cr16_orphan_name (section, name);
  return ldelf_place_orphan (section, name, constraint);
}

static void
cr16_before_allocation (void)
{
  if (bfd_link_relocatable (&link_info))
    {
      gld${EMULATION_NAME}_before_allocation ();
      return;
    }

  cr16_move_entry_first ();
  cr16_gather_constructors ();
  cr16_align_load_images ();
  gld${EMULATION_NAME}_before_allocation ();

  /* Whatever changes a size is settled on a trial layout, so that
     relaxation starts from the true one.  */
  cr16_fit_layout ();
  cr16_plan_init_table ();
  cr16_drop_idle_steps ();
  cr16_trial_layout ();
  cr16_place_stacks (false);
  lang_reset_memory_regions ();

  if (RELAXATION_DISABLED_BY_DEFAULT)
    ENABLE_RELAXATION;
}

static void
cr16_after_allocation (void)
{
  if (RELAXATION_ENABLED && !bfd_link_relocatable (&link_info))
    do
      {
	cr16_trial_layout ();
	cr16_place_stacks (false);
      }
    while (bfd_elf32_cr16_relax (&link_info));

  gld${EMULATION_NAME}_after_allocation ();
  if (!bfd_link_relocatable (&link_info))
    cr16_place_stacks (true);
}

static void
cr16_finish (void)
{
  if (!bfd_link_relocatable (&link_info))
    {
      cr16_update_aliases ();
      cr16_report_memory ();
      cr16_check_layout ();
      cr16_write_init_table ();
      cr16_write_board_record ();
      cr16_write_pointer_record ();
    }
  ldelf_finish ();
}

EOF

PARSE_AND_LIST_LONGOPTS='CR16_LONG_OPTIONS,'
PARSE_AND_LIST_OPTIONS='cr16_list_options (file);'
PARSE_AND_LIST_ARGS_CASES='
    case CR16_OPTION_FIRST ... CR16_OPTION_LAST:
      cr16_handle_option (optc, optarg);
      break;
'

LDEMUL_CHOOSE_TARGET=cr16_choose_target
LDEMUL_BEFORE_PARSE=cr16_before_parse
LDEMUL_SET_SYMBOLS=cr16_read_default_layout
LDEMUL_AFTER_PARSE=cr16_after_parse
LDEMUL_BEFORE_PLUGIN_ALL_SYMBOLS_READ=cr16_before_plugin_all_symbols_read
LDEMUL_AFTER_OPEN=cr16_after_open
LDEMUL_AFTER_CHECK_RELOCS=cr16_after_check_relocs
LDEMUL_PLACE_ORPHAN=cr16_place_orphan
LDEMUL_BEFORE_ALLOCATION=cr16_before_allocation
LDEMUL_AFTER_ALLOCATION=cr16_after_allocation
LDEMUL_FINISH=cr16_finish

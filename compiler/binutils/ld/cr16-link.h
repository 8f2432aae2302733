/* What the files of the CR16 emulation share.  emultempl/cr16elf.em gives
   the order in which they run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CR16_LINK_H
#define CR16_LINK_H

/* The generated emulation has included these, and some have no guard.  */
#ifndef TARGET_IS_elf32cr16
#include "sysdep.h"
#include "bfd.h"
#include "libiberty.h"
#include "bfdlink.h"
#include "ctf-api.h"
#include "ld.h"
#include "ldmain.h"
#include "ldmisc.h"
#include "ldexp.h"
#include "ldlang.h"
#include "ldfile.h"
#include "ldlex.h"
#include "elf-bfd.h"
#endif
#include "safe-ctype.h"
#include "elf/cr16.h"
#include "elf32-cr16.h"
#include "cr16-syntax.h"

typedef lang_output_section_statement_type cr16_output;
typedef lang_memory_region_type cr16_region;
typedef struct bfd_link_hash_entry cr16_symbol;

/* A 20-bit address reaches below CR16_NEAR_END, and the I/O window.  */
#define CR16_NEAR_END 0xf0000
#define CR16_IO_START 0xff0000

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their argument.  */
#define FOR_EACH_OUTPUT(os)                                                   \
  for (cr16_output *os = (cr16_output *) lang_os_list.head; os != NULL;       \
       os = os->next)
/* The files of the command line and of the scripts.  */
#define FOR_EACH_FILE(file)                                                   \
  for (lang_input_statement_type *file = (void *) input_file_chain.head;      \
       file != NULL; file = file->next_real_file)
#define FOR_EACH_OBJECT(abfd)                                                 \
  for (bfd *abfd = link_info.input_bfds; abfd != NULL; abfd = abfd->link.next)
#define FOR_EACH_SECTION(sec, abfd)                                           \
  for (asection *sec = (abfd)->sections; sec != NULL; sec = sec->next)
/* The input sections of an output section, in order.  */
#define FOR_EACH_INPUT(sec, output)                                           \
  for (asection *sec = (output)->map_head.s; sec != NULL;                     \
       sec = sec->map_head.s)
#define FOR_EACH_REGION(region)                                               \
  for (cr16_region *region = lang_memory_region_list; region != NULL;         \
       region = region->next)                                                 \
    if (region->origin_exp != NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

/* cr16-options.c */

struct cr16_options
{
  const char *board;
  const char *board_library;
  struct cr16_sizes bytes;
  bool memory_report;
  bool compress_data;
  /* --gc-sections or --no-gc-sections was given.  */
  bool gc_chosen;
};

enum
{
  CR16_OPTION_BOARD = 1600,
  CR16_OPTION_BOARD_LIBRARY,
  CR16_OPTION_ALLOW_MIXED_CORES,
  CR16_OPTION_STACK_SIZE,
  CR16_OPTION_ISTACK_SIZE,
  CR16_OPTION_HEAP_SIZE,
  CR16_OPTION_MEMORY_REPORT,
  CR16_OPTION_COMPRESS_DATA,
  CR16_OPTION_FIRST = CR16_OPTION_BOARD,
  CR16_OPTION_LAST = CR16_OPTION_COMPRESS_DATA
};

#define CR16_LONG_OPTIONS                                                     \
  { "board", required_argument, NULL, CR16_OPTION_BOARD },                    \
      { "board-library", required_argument, NULL,                             \
	CR16_OPTION_BOARD_LIBRARY },                                          \
      { "allow-mixed-cores", no_argument, NULL,                               \
	CR16_OPTION_ALLOW_MIXED_CORES },                                      \
      { "stack-size", required_argument, NULL, CR16_OPTION_STACK_SIZE },      \
      { "istack-size", required_argument, NULL, CR16_OPTION_ISTACK_SIZE },    \
      { "heap-size", required_argument, NULL, CR16_OPTION_HEAP_SIZE },        \
      { "memory-report", no_argument, NULL, CR16_OPTION_MEMORY_REPORT },      \
  {                                                                           \
    "compress-data", no_argument, NULL, CR16_OPTION_COMPRESS_DATA             \
  }

extern struct cr16_options cr16_options;
extern void cr16_scan_arguments (int, char **);
extern void cr16_handle_option (int, const char *);
extern void cr16_list_options (FILE *);

/* cr16-toolset.c */

enum cr16_core
{
  CR16_ANY_CORE,
  CR16_CORE_C = Val_CR16_Core_C,
  CR16_CORE_CPLUS = Val_CR16_Core_CPlus
};

enum cr16_model
{
  CR16_STANDARD = Val_CR16_Model_Standard,
  CR16_NEAR = Val_CR16_Model_Near,
  CR16_FAR = Val_CR16_Model_Far,
  /* Not in any record: a class of sections.  */
  CR16_SMALL
};

extern const char *const cr16_core_names[];
extern char *cr16_toolset_path (const char *);
extern bool cr16_compiled_p (bfd *);
extern bool cr16_user_assembly_p (bfd *);
extern enum cr16_model cr16_object_model (bfd *);
extern enum cr16_core cr16_program_core (void);
extern char *cr16_default_set (void);

/* cr16-board.c */

extern struct cr16_board cr16_board;
extern void cr16_read_board (void);
extern void cr16_write_board_record (void);

/* cr16-script.c */

extern char *cr16_read_text (const char *);
extern const char *cr16_true_name (const char *);
extern void cr16_filter_files (void);
extern void cr16_correct_file_names (void);

/* cr16-layout.c */

/* The link uses the toolset's sections.ld.  */
extern bool cr16_default_layout;
extern const char *cr16_missing_map (void);
extern void cr16_script_opened (const char *);
extern void cr16_read_default_layout (void);
extern void cr16_complete_layout (void);
extern void cr16_fit_layout (void);

/* cr16-regions.c */

extern cr16_region *cr16_find_region (const char *);
extern cr16_region *cr16_region_at (bfd_vma);
extern cr16_region *cr16_region_of (const char *);
extern bool cr16_region_holds (const cr16_region *, bfd_vma);
extern bool cr16_ram_p (const cr16_region *);
extern bool cr16_occupies_memory_p (const cr16_output *);
extern bool cr16_has_image_p (const asection *);

/* cr16-libraries.c */

extern bool cr16_library_name_p (const char *);
extern void cr16_defer_libraries (void);
extern void cr16_open_libraries (void);
extern void cr16_load_libraries (void);
extern void cr16_protect_replacements (void);
extern bool cr16_library_named_p (const char *);
extern bool cr16_library_offers_p (const char *);
extern bool cr16_member_of_p (const bfd *, const char *);
extern bool cr16_from_toolset_p (bfd *);

/* cr16-notices.c */

extern void cr16_want_conversions (void);
extern void cr16_warn_of_lost_files (void);
extern void cr16_note_floating_point (void);

/* cr16-symbols.c */

extern cr16_symbol *cr16_lookup (const char *);
extern cr16_symbol *cr16_defined (const char *);
extern bool cr16_defined_p (const cr16_symbol *);
extern bool cr16_undefined_p (const char *);
extern size_t cr16_count_globals (bfd *);
extern bool cr16_refers_p (bfd *, const cr16_symbol *);
extern asection *cr16_section_of (const char *);
extern bfd_vma cr16_section_address (const asection *);
extern bfd_vma cr16_address (const cr16_symbol *);
extern void cr16_define (const char *, asection *, bfd_vma);
extern void cr16_alias (const char *, const cr16_symbol *);
extern void cr16_update_aliases (void);
extern void cr16_want (const char *);

/* cr16-statements.c */

/* A position among the statements of an output section.  */
struct cr16_place
{
  cr16_output *os;
  lang_statement_list_type *list;
  lang_statement_union_type **link;
};

extern bool cr16_live_p (const asection *);
extern bool cr16_address_given_p (const char *);
extern struct cr16_place cr16_place_of (const asection *);
extern void cr16_move_sections (asection **, size_t, struct cr16_place);
extern void cr16_drop_section (asection *);
extern void cr16_trial_layout (void);
extern void cr16_add_record (const char *, void *, size_t);

/* cr16-families.c */

enum cr16_kind
{
  CR16_CODE,
  CR16_CONSTANT,
  CR16_DATA,
  CR16_BSS,
  CR16_COMMON,
  CR16_NOINIT,
  CR16_CTOR,
  CR16_DTOR
};

struct cr16_family
{
  const char *stem;
  enum cr16_kind kind;
  enum cr16_model model;
};

extern const struct cr16_family *cr16_family_of (const char *);
extern bool cr16_kind_p (const asection *, enum cr16_kind);
extern bool cr16_family_pattern_p (const char *);
extern bool cr16_peripheral_p (const asection *);
extern void cr16_match_by_family (void);
extern const char *cr16_orphan_name (asection *, const char *);

/* cr16-keep.c */

extern void cr16_choose_roots (void);
extern void cr16_keep_if_placed (const lang_wild_statement_type *,
				 const char *, asection *);

/* cr16-entry.c */

extern void cr16_want_entry (void);
extern void cr16_bind_entry (void);
extern cr16_symbol *cr16_entry (void);
extern bool cr16_belongs_in_start_p (const asection *);
extern void cr16_move_entry_first (void);

/* cr16-vectors.c */

extern void cr16_want_handlers (void);
extern void cr16_bind_vectors (void);

/* cr16-steps.c */

extern bool cr16_called_by_start_up_p (const char *);
extern void cr16_want_steps (void);
extern void cr16_bind_steps (void);
extern void cr16_drop_idle_steps (void);
extern void cr16_drop_piece (const char *);

/* cr16-ctors.c */

extern void cr16_gather_constructors (void);
extern bool cr16_list_empty_p (enum cr16_kind);
extern void cr16_check_constructors (void);

/* cr16-init-table.c */

extern void cr16_want_init_routines (void);
extern void cr16_align_load_images (void);
extern void cr16_plan_init_table (void);
extern bool cr16_init_table_empty_p (void);
extern const char *cr16_init_action (const asection *);
extern void cr16_write_init_table (void);

/* cr16-pointers.c */

extern void cr16_write_pointer_record (void);

/* cr16-pack.c */

extern bool cr16_packable_p (const cr16_output *);
extern size_t cr16_pack (asection *, bfd_byte *);

/* cr16-stacks.c */

extern bfd_vma cr16_reserved_bytes (void);
extern void cr16_place_stacks (bool);
extern bool cr16_area (const char *, const char *, bfd_vma *, bfd_vma *);
extern bool cr16_heap_elastic_p (void);
extern bool cr16_small_data (bfd_vma *, bfd_vma *);

/* cr16-checks.c */

extern void cr16_check_layout (void);

/* cr16-report.c */

extern void cr16_report_memory (void);

#endif

/* How the CR16C target plugs into the GNU assembler.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef TC_CR16
#define TC_CR16 1

#define TARGET_FORMAT "elf32-cr16"
#define TARGET_ARCH bfd_arch_cr16
#define TARGET_BYTES_BIG_ENDIAN 0
#define md_number_to_chars number_to_chars_littleendian

#define WORKING_DOT_WORD
#define LOCAL_LABEL_PREFIX '.'

/* What ".code_label" says of a symbol.  */
#define TC_SYMFIELD_TYPE bool

struct cr16_insn;
struct cr16_frag_data
{
  /* The instruction in the variable part.  */
  struct cr16_insn *insn;
  /* The frag's place in its section.  */
  unsigned int number;
  /* The first instruction at an even and at an odd offset.  */
  struct
  {
    const char *file;
    unsigned int line;
  } first_insn[2];
};
#define TC_FRAG_TYPE struct cr16_frag_data

/* What the linker may resize in a section.  */
#define TC_SEGMENT_INFO_TYPE struct span_list *

extern bool cr16_parse_name (const char *, expressionS *);
#define md_parse_name(name, exp, mode, next) cr16_parse_name (name, exp)

extern char *cr16_read_file_name (int *);
#define TC_READ_FILE_NAME cr16_read_file_name

extern bfd_reloc_code_real_type cr16_parse_datum (expressionS *, unsigned int);
#define TC_PARSE_CONS_EXPRESSION(exp, size) cr16_parse_datum (exp, size)

extern void cr16_new_datum (fragS *, unsigned int, unsigned int,
			    const expressionS *, bfd_reloc_code_real_type);
#define TC_CONS_FIX_NEW cr16_new_datum

extern long cr16_relax_frag (segT, fragS *, long);
#define md_relax_frag cr16_relax_frag

extern void cr16_check_frag (const fragS *);
#define md_frag_check cr16_check_frag

extern void cr16_handle_align (fragS *);
#define HANDLE_ALIGN(section, frag) cr16_handle_align (frag)
#define MAX_MEM_FOR_RS_ALIGN_CODE 3
/* Sections are not padded to their alignment.  */
#define SUB_SEGMENT_ALIGN(section, chain) 0
#define md_section_align(section, size) (size)

/* The target resolves expressions itself, once frags have their addresses
   and before the expressions are reduced to numbers.  */
extern void cr16_survey_sections (void);
#define md_pre_relax_hook cr16_survey_sections ()
extern void cr16_resolve_fixups (void);
#define md_post_relax_hook cr16_resolve_fixups ()
#define TC_FINALIZE_SYMS_BEFORE_SIZE_SEG 0

extern bool cr16_fix_adjustable (struct fix *);
#define tc_fix_adjustable cr16_fix_adjustable
#define md_pcrel_from(fix) 0

extern void cr16_set_header_flags (void);
#define elf_tc_final_processing cr16_set_header_flags

#define DWARF2_LINE_MIN_INSN_LENGTH 2
#define DWARF2_USE_FIXED_ADVANCE_PC 1

#define TARGET_USE_CFIPOP 1
/* Nothing unwinds at run time, so frame information is never loaded.  */
#define CFI_DEFAULT_SECTIONS CFI_EMIT_debug_frame
#define DWARF2_DEFAULT_RETURN_COLUMN 14
#define DWARF2_CIE_DATA_ALIGNMENT (-2)
extern void cr16_initial_frame (void);
#define tc_cfi_frame_initial_instructions cr16_initial_frame
extern int cr16_register_number (const char *, size_t);
#define tc_regname_to_dw2regnum(name)                                         \
  cr16_register_number (name, strlen (name))

#endif /* TC_CR16 */

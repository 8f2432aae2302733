/* The CR16C assembler's options and directives.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-internal.h"
#include "dw2gencfi.h"

const char comment_chars[] = "#";
const char line_comment_chars[] = "#";
const char line_separator_chars[] = ";";
const char EXP_CHARS[] = "eE";
const char FLT_CHARS[] = "fF";

bool cr16_linker_may_relax = true;
static bool has_code_labels;

enum
{
  OPTION_NO_RELAX = OPTION_MD_BASE,
  OPTION_CORE
};

const char md_shortopts[] = "";
const struct option md_longopts[]
    = { { "mno-relax", no_argument, NULL, OPTION_NO_RELAX },
	{ "mcr16c", no_argument, NULL, OPTION_CORE },
	{ "mcr16cplus", no_argument, NULL, OPTION_CORE },
	{ NULL, no_argument, NULL, 0 } };
const size_t md_longopts_size = sizeof md_longopts;

int
md_parse_option (int option, const char *argument ATTRIBUTE_UNUSED)
{
  if (option == OPTION_NO_RELAX)
    cr16_linker_may_relax = false;
  return option == OPTION_NO_RELAX || option == OPTION_CORE;
}

void
md_show_usage (FILE *stream)
{
  fputs (_("CR16 options:\n"
	   "  -mno-relax              "
	   "keep the linker from resizing this file's instructions\n"
	   "  -mcr16c, -mcr16cplus    "
	   "accepted; the cores have the same instructions\n"),
	   stream);
}

void
md_begin (void)
{
  cr16_index_mnemonics ();
}

void
cr16_set_header_flags (void)
{
  elf_elfheader (stdoutput)->e_flags
      |= EF_CR16_EXACT_RELOCS
	 | (cr16_linker_may_relax ? EF_CR16_RELAXABLE : 0);
}

void
cr16_initial_frame (void)
{
  cfi_add_CFA_def_cfa (CR16_SP, 0);
}

const char *
md_atof (int type, char *bytes, int *size)
{
  return ieee_md_atof (type, bytes, size, false);
}

symbolS *
md_undefined_symbol (char *name ATTRIBUTE_UNUSED)
{
  return NULL;
}

/* Like ".", "*" stands for the present address.  */

void
md_operand (expressionS *exp)
{
  if (*input_line_pointer != '*')
    return;
  input_line_pointer++;
  current_location (exp, expr_normal);
}

bool
cr16_is_code_label (symbolS *symbol)
{
  return has_code_labels && *symbol_get_tc (symbol);
}

/* Implement md_parse_name.  A code label stays a symbol even if it is a known
   constant, or its mark would be lost.  */

bool
cr16_parse_name (const char *name, expressionS *exp)
{
  symbolS *symbol = has_code_labels ? symbol_find (name) : NULL;

  if (symbol == NULL || !cr16_is_code_label (symbol))
    return false;
  symbol_mark_used (symbol);
  exp->X_op = O_symbol;
  exp->X_add_symbol = symbol;
  exp->X_add_number = 0;
  return true;
}

/* .code_label NAME, ... (manual 6.5.2)  */

static void
parse_code_label (int unused ATTRIBUTE_UNUSED)
{
  do
    {
      char *name = read_symbol_name ();
      if (name == NULL)
	return;
      *symbol_get_tc (symbol_find_or_make (name)) = true;
      has_code_labels = true;
      free (name);
    }
  while (*input_line_pointer++ == ',');
  input_line_pointer--;
  demand_empty_rest_of_line ();
}

/* Read the rest of .ncomm, .fcomm or .scomm.  A local symbol goes to the bss section
   of its data model, whose name states its alignment.  */

static symbolS *
parse_common_tail (int unused, symbolS *symbol, addressT size)
{
  if (!symbol_get_obj (symbol)->local)
    return elf_common_parse (unused, symbol, size);

  offsetT power = *input_line_pointer == ',' ? parse_align (true) : 0;
  if (power == -1)
    return NULL;

  segT section = now_seg, standard_bss = bss_section;
  subsegT subsection = now_subseg;
  char *name = xasprintf (".%cbss_%d", elf_com_section_ptr->name[1],
			  power < 2 ? 1 << power : 4);
  bss_section = subseg_new (notes_strdup (name), 0);
  free (name);
  bfd_set_section_flags (bss_section, SEC_ALLOC);
  seg_info (bss_section)->bss = 1;
  subseg_set (section, subsection);

  bss_alloc (symbol, size, power);
  bss_section = standard_bss;
  S_CLEAR_EXTERNAL (symbol);
  symbol_get_bfdsym (symbol)->flags |= BSF_OBJECT;
  return symbol;
}

/* .ncomm, .fcomm and .scomm NAME, SIZE [, ALIGNMENT]  */

static void
parse_common (int section_index)
{
  asection *standard = elf_com_section_ptr;

  elf_com_section_ptr = bfd_elf32_cr16_common_section (section_index);
  s_comm_internal (0, parse_common_tail);
  elf_com_section_ptr = standard;
}

const pseudo_typeS md_pseudo_table[]
    = { { "align", s_align_bytes, 0 },
	{ "code_label", parse_code_label, 0 },
	/* A double word, not a floating-point number (manual 6.5.2).  */
	{ "double", cons, 4 },
	{ "ncomm", parse_common, SHN_CR16_NCOMMON },
	{ "fcomm", parse_common, SHN_CR16_FCOMMON },
	{ "scomm", parse_common, SHN_CR16_SCOMMON },
	{ NULL, NULL, 0 } };

/* Implement HANDLE_ALIGN: pad code with nops.  */

void
cr16_handle_align (fragS *frag)
{
  if (frag->fr_type != rs_align_code)
    return;

  size_t odd
      = (frag->fr_next->fr_address - frag->fr_address - frag->fr_fix) & 1;
  cr16_fill_with_nops ((unsigned char *) frag->fr_literal + frag->fr_fix,
		       odd + 2);
  frag->fr_fix += odd;
  frag->fr_var = 2;
}

/* Implement md_frag_check.  */

void
cr16_check_frag (const fragS *frag)
{
  unsigned int parity = !(frag->fr_address & 1);

  if (frag->tc_frag_data.first_insn[parity].file != NULL)
    as_bad_where (
	frag->tc_frag_data.first_insn[parity].file,
	frag->tc_frag_data.first_insn[parity].line,
	_("instruction at an odd address; put `.align 2' before it"));
}

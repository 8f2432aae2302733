/* The sections of the CR16C (manual 6.3).
   SPDX-License-Identifier: GPL-3.0-or-later

   Each function and variable has a section to itself, so that the linker can
   drop what is unused, yet linker scripts must find the names that the manual
   gives.  The assembler keeps sections of one name apart by a number.  Within
   GCC, which tells sections apart by name, they are called "NAME,NUMBER".  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "cgraph.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "opts.h"

enum class naming
{
  shared, /* -fno-data-sections: one section of each name.  */
  numbered,
  by_symbol /* -fdata-sections: the name gains ".symbol".  */
};

static naming function_naming, data_naming;

void
cr16_init_section_naming (void)
{
  function_naming = (!OPTION_SET_P (flag_function_sections) ? naming::numbered
		     : flag_function_sections		    ? naming::by_symbol
							    : naming::shared);
  data_naming = (!OPTION_SET_P (flag_data_sections) ? naming::numbered
		 : flag_data_sections		    ? naming::by_symbol
						    : naming::shared);

  /* Send everything through cr16_unique_section.  */
  flag_function_sections = flag_data_sections = 1;
}

enum section_kind
{
  READ_ONLY,
  INITIALIZED,
  ZEROED,
  SECTION_KINDS
};

/* By data model, from CR16_MODEL_STANDARD, and then for small data.  */
static const char *const families[][SECTION_KINDS]
    = { { ".rdata", ".data", ".bss" },
	{ ".nrdat", ".ndata", ".nbss" },
	{ ".frdat", ".fdata", ".fbss" },
	{ ".sdata", ".sdata", ".sbss" } };

static const auto &small_families = families[ARRAY_SIZE (families) - 1];

static const char *
family_name (cr16_model model, section_kind kind)
{
  return families[model - CR16_MODEL_STANDARD][kind];
}

/* FAMILY with the suffix for an alignment of ALIGN bits.  */

static const char *
aligned_name (const char *family, unsigned align)
{
  const char *suffix = align >= 32 ? "_4" : align >= 16 ? "_2" : "_1";
  return ggc_strdup (ACONCAT ((family, suffix, NULL)));
}

static const char *
numbered_name (const char *name)
{
  static unsigned count;
  char number[16];
  sprintf (number, ",%u", ++count);
  return ggc_strdup (ACONCAT ((name, number, NULL)));
}

static const char *
symbol_name (const char *name, tree decl)
{
  const char *symbol = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (decl));
  return ggc_strdup (
      ACONCAT ((name, ".", targetm.strip_name_encoding (symbol), NULL)));
}

/* True if an asm statement of function DECL may go back to .text by name.  */

static bool
asm_names_text_p (tree decl)
{
  function *fn = DECL_STRUCT_FUNCTION (decl);
  if (!fn || !fn->cfg || (fn->curr_properties & PROP_rtl))
    return false;

  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (!(bb->flags & BB_RTL))
      for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
	if (gasm *statement = dyn_cast<gasm *> (gsi_stmt (gsi)))
	  if (strstr (gimple_asm_string (statement), ".text"))
	    return true;
  return false;
}

static const char *
variable_section_name (tree decl, int reloc)
{
  if (DECL_NOINIT_P (decl))
    return ".noinit";

  section_kind kind = INITIALIZED;
  if (decl_readonly_section (decl, reloc))
    kind = READ_ONLY;
  else if (bss_initializer_p (decl))
    kind = ZEROED;

  const char *undotted = family_name (CR16_MODEL_STANDARD, kind) + 1;
  if (const char *name = cr16_placed_section_name (decl, undotted))
    return name;
  return aligned_name (cr16_small_data_p (decl)
			   ? small_families[kind]
			   : family_name (cr16_model_of (decl), kind),
		       DECL_ALIGN (decl));
}

/* Implement TARGET_ASM_UNIQUE_SECTION.  */

void
cr16_unique_section (tree decl, int reloc)
{
  const char *name = ".text";
  naming style = function_naming;

  if (TREE_CODE (decl) == FUNCTION_DECL)
    {
      if (style == naming::numbered && asm_names_text_p (decl))
	style = naming::shared;
    }
  else if (tree pragma
	   = lookup_attribute ("cr16 section", DECL_ATTRIBUTES (decl)))
    {
      /* Numbering lets constants and variables share the name.  */
      name = aligned_name (
	  TREE_STRING_POINTER (TREE_VALUE (TREE_VALUE (pragma))),
	  DECL_ALIGN (decl));
      style = naming::numbered;
    }
  else
    {
      name = variable_section_name (decl, reloc);
      style = data_naming;
    }

  /* Link-time optimization takes a peripheral out of its group.  */
  if (style == naming::by_symbol || DECL_COMDAT_GROUP (decl)
      || cr16_has_attribute_p (decl, "peripheral"))
    name = symbol_name (name, decl);
  else if (style == naming::numbered
	   || lookup_attribute ("retain", DECL_ATTRIBUTES (decl)))
    name = numbered_name (name);
  set_decl_section_name (decl, name);
}

static section *
constant_section (cr16_model model, unsigned align, unsigned flags)
{
  const char *name = aligned_name (family_name (model, READ_ONLY), align);
  if (flags || data_naming != naming::shared)
    return get_section (numbered_name (name), flags, NULL_TREE);
  return get_named_section (NULL_TREE, name, 0);
}

/* True if the linker may share constant EXP with other objects.  */

static bool
mergeable_string_p (tree exp)
{
  if (TREE_CODE (exp) != STRING_CST || !flag_merge_constants
      || data_naming == naming::shared
      || TYPE_MODE (TREE_TYPE (TREE_TYPE (exp))) != QImode)
    return false;

  int bytes = TREE_STRING_LENGTH (exp);
  return (bytes > 0 && bytes == int_size_in_bytes (TREE_TYPE (exp))
	  && (int) strnlen (TREE_STRING_POINTER (exp), bytes) == bytes - 1);
}

/* Implement TARGET_ASM_SELECT_SECTION.  Only constants come here.  */

section *
cr16_select_section (tree exp, int, unsigned HOST_WIDE_INT align)
{
  return constant_section (
      cr16_model_of (exp), align,
      mergeable_string_p (exp) ? SECTION_MERGE | SECTION_STRINGS | 1 : 0);
}

/* Implement TARGET_ASM_SELECT_RTX_SECTION.  The symbols of the constant pool
   carry no data model.  */

section *
cr16_select_rtx_section (machine_mode, rtx, unsigned HOST_WIDE_INT align)
{
  return constant_section (CR16_MODEL_STANDARD, align, 0);
}

/* Implement TARGET_ASM_FUNCTION_RODATA_SECTION, for the switch tables of DECL.
   They go with it when the linker drops it.  */

section *
cr16_function_rodata_section (tree decl, bool)
{
  static int owner_uid = -1;
  static section *tables;

  if (owner_uid != (int) DECL_UID (decl))
    {
      owner_uid = DECL_UID (decl);
      const char *name = aligned_name (".rdata", BIGGEST_ALIGNMENT);
      tables = (DECL_COMDAT_GROUP (decl)
		    ? get_section (symbol_name (name, decl), SECTION_LINKONCE,
				   decl)
		    : constant_section (CR16_MODEL_STANDARD, BIGGEST_ALIGNMENT,
					0));
    }
  return tables;
}

static bool
in_family_p (const char *name, section_kind kind)
{
  for (auto &family : families)
    if (startswith (name, family[kind]) && name[strlen (family[kind])] == '_')
      return true;
  return false;
}

/* Implement TARGET_SECTION_TYPE_FLAGS.  */

unsigned
cr16_section_type_flags (tree decl, const char *name, int reloc)
{
  unsigned flags = default_section_type_flags (decl, name, reloc);

  if (in_family_p (name, ZEROED) || startswith (name, ".noinit")
      || cr16_placed_section_empty_p (name))
    return (flags | SECTION_BSS | SECTION_WRITE) & ~SECTION_NOTYPE;
  if (startswith (name, small_families[INITIALIZED]))
    return flags | SECTION_WRITE;
  if (!decl && in_family_p (name, READ_ONLY))
    return flags & ~SECTION_WRITE;
  return flags;
}

/* Implement TARGET_ASM_NAMED_SECTION.  */

void
cr16_named_section (const char *name, unsigned flags, tree decl)
{
  const char *comma = strrchr (name, ',');
  if (!comma || !ISDIGIT (comma[1]))
    {
      default_elf_asm_named_section (name, flags, decl);
      return;
    }

  /* Programs written before unused sections were dropped count on "used".  */
  if (decl && DECL_P (decl)
      && lookup_attribute ("used", DECL_ATTRIBUTES (decl)))
    flags |= SECTION_RETAIN;

  fprintf (asm_out_file, "\t.section\t%.*s,\"a%s%s%s%s\",@%s%s,unique%s\n",
	   (int) (comma - name), name, flags & SECTION_WRITE ? "w" : "",
	   flags & SECTION_CODE ? "x" : "",
	   flags & SECTION_STRINGS ? "MS" : "",
	   flags & SECTION_RETAIN ? "R" : "",
	   flags & SECTION_BSS ? "nobits" : "progbits",
	   flags & SECTION_STRINGS ? ",1" : "", comma);
}

/* Implement ASM_OUTPUT_ALIGNED_DECL_COMMON.  */

void
cr16_output_common (FILE *file, tree decl, const char *name,
		    unsigned HOST_WIDE_INT bytes, unsigned align)
{
  cr16_model model = decl ? cr16_model_of (decl) : CR16_MODEL_STANDARD;

  fprintf (file, "\t.%scomm\t",
	   decl && cr16_small_data_p (decl) ? "s"
	   : model == CR16_MODEL_NEAR	    ? "n"
	   : model == CR16_MODEL_FAR	    ? "f"
					    : "");
  assemble_name (file, name);
  fprintf (file, "," HOST_WIDE_INT_PRINT_UNSIGNED ",%u\n", bytes,
	   align / BITS_PER_UNIT);
}

/* Add function SYMBOL to the list in section LIST (manual 6.2.3).  */

static void
output_list_entry (const char *list, rtx symbol, int priority)
{
  char name[16];
  sprintf (name, priority == DEFAULT_INIT_PRIORITY ? "%s" : "%s.%05d", list,
	   priority);
  switch_to_section (get_section (name, 0, NULL_TREE));
  assemble_align (BITS_PER_WORD);
  assemble_integer (symbol, GET_MODE_SIZE (Pmode), BIGGEST_ALIGNMENT, 1);
}

void
cr16_output_constructor (rtx symbol, int priority)
{
  output_list_entry (".ctor", symbol, priority);
}

void
cr16_output_destructor (rtx symbol, int priority)
{
  output_list_entry (".dtor", symbol, priority);
}

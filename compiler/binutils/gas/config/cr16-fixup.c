/* The CR16C assembler's fixups: what waits for the frags' addresses, and
   then becomes bytes or relocations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-internal.h"

/* Marks a datum with "@c" on its way through the generic code.  */
#define HALVED_DATUM BFD_RELOC_CR16_NUM32a

#define fx_in_debugging_section fx_tcbit

/* Enough for any distance in 16 MB of code.  */
#define WIDE_LEB128_SIZE 4

enum fixup_kind
{
  INSTRUCTION,
  DATUM,
  ULEB128,
  /* Padding that the linker can adjust.  */
  PADDING,
  /* Padding that it cannot, as from ".org".  */
  FIXED_PADDING,
  /* An expression that the generic code turns into a number.  */
  NUMBER
};

struct fixup
{
  enum fixup_kind kind;
  segT section;
  fragS *frag;
  unsigned int where;
  unsigned int serial;
  const char *file;
  unsigned int line;
  /* A datum's size in bytes; or the power of two that padding aligns to.  */
  unsigned int size;
  bool halve;
  symbolS *expression;
  struct cr16_insn *insn;
};

static struct fixup *fixups;
static size_t fixup_count, fixup_capacity;

static struct fixup *
new_fixup (enum fixup_kind kind, segT section, fragS *frag, unsigned int where)
{
  if (fixup_count == fixup_capacity)
    {
      fixup_capacity = 2 * fixup_capacity + 256;
      fixups = XRESIZEVEC (struct fixup, fixups, fixup_capacity);
    }

  struct fixup *fixup = &fixups[fixup_count];
  *fixup = (struct fixup){ .kind = kind,
			   .section = section,
			   .frag = frag,
			   .where = where,
			   .serial = fixup_count++ };
  fixup->file = as_where (&fixup->line);
  return fixup;
}

void
cr16_defer_insn (struct cr16_insn *insn, fragS *frag, unsigned int where)
{
  new_fixup (INSTRUCTION, now_seg, frag, where)->insn = insn;
}

/* Return the range of a datum of SIZE bytes, and its relocation if any.  */

static struct cr16_field
datum_field (unsigned int size)
{
  struct cr16_field field = { .min = INT64_MIN, .max = INT64_MAX };

  if (size == 1 || size == 2 || size == 4)
    return cr16_fields[CR16_DATA8 + size / 2];
  if (size < sizeof (int64_t))
    {
      field.max = (INT64_C (1) << size * 8) - 1;
      field.min = -(field.max / 2) - 1;
    }
  return field;
}

/* Implement TC_PARSE_CONS_EXPRESSION.  */

bfd_reloc_code_real_type
cr16_parse_datum (expressionS *exp, unsigned int size)
{
  struct cr16_field field = datum_field (size);
  struct cr16_suffixes suffixes;

  expression (exp);
  /* The old compiler wrote "@l" after addresses.  */
  if (cr16_parse_suffixes (&suffixes)
      && (suffixes.optional || (suffixes.size != 0 && size != 4)))
    as_bad (_("only `@c' can follow a datum"));
  if (exp->X_op == O_big && exp->X_add_number > 0 && size < sizeof (int64_t))
    as_bad (_("the value does not fit in %u bits"), size * 8);
  else if (suffixes.halve && exp->X_op != O_absent && exp->X_op != O_big)
    return HALVED_DATUM;
  else if (exp->X_op == O_constant
	   && !cr16_field_fits (&field, exp->X_add_number))
    {
      as_bad ("%s", cr16_field_complaint (&field, exp->X_add_number));
      exp->X_add_number = 0;
    }
  return TC_PARSE_CONS_RETURN_NONE;
}

/* Implement TC_CONS_FIX_NEW.  */

void
cr16_new_datum (fragS *frag, unsigned int where, unsigned int size,
		const expressionS *exp, bfd_reloc_code_real_type mark)
{
  struct fixup *fixup = new_fixup (DATUM, now_seg, frag, where);

  fixup->size = size;
  fixup->halve = mark == HALVED_DATUM;
  fixup->expression = make_expr_symbol (exp);
}

/* Before the frags are sized.  */

static struct fixup *
new_fixup_for_frag (enum fixup_kind kind, segT section, fragS *frag)
{
  struct fixup *fixup = new_fixup (kind, section, frag, frag->fr_fix);

  fixup->file = frag->fr_file;
  fixup->line = frag->fr_line;
  fixup->expression = frag->fr_symbol;
  return fixup;
}

/* Give FRAG's variable part, which FIXUP will fill, a fixed SIZE.  */

static void
fix_frag_size (fragS *frag, struct fixup *fixup, unsigned int size)
{
  fixup->size = size;
  frag->fr_fix += size;
  frag_wane (frag);
}

/* Return whether EXPRESSION is a distance in code that has padding, so that
   linking might lengthen it.  */

static bool
measures_padded_code (symbolS *expression)
{
  struct cr16_value value;

  return (symbol_get_value_expression (expression)->X_op == O_subtract
	  && cr16_evaluate (expression, &value) == NULL
	  && cr16_is_distance (&value)
	  && (S_GET_SEGMENT (value.plus)->flags & SEC_CODE)
	  && S_GET_SEGMENT (value.plus)->alignment_power > 1);
}

static void
survey_frag (segT section, fragS *frag)
{
  bool is_code = section->flags & SEC_CODE;
  struct fixup *fixup;

  switch (frag->fr_type)
    {
    case rs_align:
    case rs_align_code:
      /* Spans change by whole words, which leaves parity alone.  */
      if (is_code && frag->fr_offset > 1)
	new_fixup_for_frag ((frag->fr_type == rs_align_code
				     && frag->fr_subtype == 0
				     && frag->fr_offset <= CR16_ALIGN_MAX_POWER
				 ? PADDING
				 : FIXED_PADDING),
			    section, frag)
	    ->size = frag->fr_offset;
      break;

    case rs_org:
      new_fixup_for_frag (FIXED_PADDING, section, frag);
      break;

    case rs_space:
    case rs_space_nop:
      new_fixup_for_frag (NUMBER, section, frag);
      break;

    case rs_leb128:
      fixup = new_fixup_for_frag (frag->fr_subtype ? NUMBER : ULEB128, section,
				  frag);
      if (fixup->kind == ULEB128 && measures_padded_code (fixup->expression))
	fix_frag_size (frag, fixup, WIDE_LEB128_SIZE);
      break;

    case rs_cfa:
      /* The frag follows DW_CFA_advance_loc4.  Leave it that, with a datum
	 that the linker can correct.  */
      fixup = new_fixup_for_frag (DATUM, section, frag);
      fixup->halve = frag->fr_subtype >> 3 == 2;
      if (frag->fr_subtype >> 3 > 2)
	fixup->kind = NUMBER;
      else
	fix_frag_size (frag, fixup, 4);
      break;

    default:
      break;
    }
}

/* Implement md_pre_relax_hook: find the frags whose sizes or contents depend
   on distances, before the generic code forgets how.  */

void
cr16_survey_sections (void)
{
  for (segT section = stdoutput->sections; section; section = section->next)
    {
      segment_info_type *info = seg_info (section);
      unsigned int number = 0;

      if (section->flags & SEC_CODE)
	record_alignment (section, 1);
      for (frchainS *chain = info ? info->frchainP : NULL; chain != NULL;
	   chain = chain->frch_next)
	for (fragS *frag = chain->frch_root; frag; frag = frag->fr_next)
	  {
	    frag->tc_frag_data.number = number++;
	    survey_frag (section, frag);
	  }
    }
}

/* After the frags are sized.  */

static addressT
fixup_address (const struct fixup *fixup)
{
  return fixup->frag->fr_address + fixup->where;
}

/* Return where the variable part that FIXUP stands for ends.  */

static addressT
fixup_end (const struct fixup *fixup)
{
  return fixup->frag->fr_next->fr_address;
}

static int
compare_fixups (const void *first, const void *second)
{
  const struct fixup *a = first, *b = second;

  if (a->section != b->section)
    return a->section->id < b->section->id ? -1 : 1;
  if (a->frag != b->frag)
    return a->frag->tc_frag_data.number < b->frag->tc_frag_data.number ? -1
								       : 1;
  return a->serial < b->serial ? -1 : 1;
}

static void
choose_form (const struct fixup *fixup, struct cr16_choice *choice)
{
  cr16_choose_form (fixup->insn, fixup->section, fixup->frag,
		    fixup_address (fixup), 0, choice);
}

static bool
is_local_branch (const struct cr16_choice *choice)
{
  return (choice->form != NULL && choice->symbolic >= 0
	  && !choice->operands[choice->symbolic].relocated);
}

/* Record the spans among the COUNT fixups of one section, from FIRST.  If
   no instruction refers outside it, the assembler's lengths are final.  */

static void
add_spans (const struct fixup *first, size_t count)
{
  bool *shrinks = XCNEWVEC (bool, count);
  bool any_relocated = false;

  for (size_t i = 0; i < count; i++)
    if (first[i].kind == INSTRUCTION
	&& first[i].frag->tc_frag_data.insn == first[i].insn)
      {
	struct cr16_choice choice;

	choose_form (&first[i], &choice);
	shrinks[i] = cr16_could_shrink (first[i].insn, &choice);
	any_relocated |= shrinks[i] && !is_local_branch (&choice);
      }

  for (size_t i = 0; any_relocated && i < count; i++)
    if (shrinks[i] || first[i].kind == PADDING
	|| first[i].kind == FIXED_PADDING)
      cr16_add_span (first->section, fixup_address (&first[i]),
		     fixup_end (&first[i]) - fixup_address (&first[i]),
		     shrinks[i]	     ? 0
		     : first[i].size ? first[i].size
				     : 1,
		     first[i].frag);
  free (shrinks);
}

/* Pin the code between FROM and TO unless VALUE, their distance in units of
   SCALE bytes, will still fit FIELD however the padding there grows.  */

static void
pin_unless_room (segT section, addressT from, addressT to, offsetT value,
		 offsetT scale, const struct cr16_field *field)
{
  offsetT growth = cr16_possible_growth (section, from, to) / scale;

  if (!cr16_field_fits (field, value + (to < from ? -growth : growth)))
    cr16_pin (section, from, to);
}

static const char *
evaluate_datum (const struct fixup *fixup, struct cr16_value *value)
{
  const char *error = cr16_evaluate (fixup->expression, value);

  if (error == NULL
      && (fixup->halve
	  || (value->is_code && value->minus == NULL
	      && (fixup->section->flags & SEC_ALLOC))))
    error = cr16_halve (value);
  if (fixup->kind == DATUM && datum_field (fixup->size).reloc == R_CR16_NONE)
    cr16_fold_distance (value);
  return error;
}

static void
pin_for_datum (const struct fixup *fixup)
{
  struct cr16_value value;

  /* Debugging information must not change the code.  */
  if (evaluate_datum (fixup, &value) != NULL
      || !(fixup->section->flags & SEC_ALLOC))
    return;
  cr16_pin_if_label_is_ambiguous (value.plus);
  cr16_pin_if_label_is_ambiguous (value.minus);
  if (!cr16_is_distance (&value) || fixup->kind == ULEB128)
    return;

  /* The program may read the datum as signed, if it can.  */
  struct cr16_field field = datum_field (fixup->size);
  if (cr16_distance (&value) <= field.max / 2)
    field.max /= 2;
  pin_unless_room (S_GET_SEGMENT (value.plus),
		   resolve_symbol_value (value.minus),
		   resolve_symbol_value (value.plus), cr16_distance (&value),
		   value.halved ? 2 : 1, &field);
}

static void
pin_for_insn (const struct fixup *fixup)
{
  struct cr16_choice choice;

  choose_form (fixup, &choice);
  if (is_local_branch (&choice))
    {
      offsetT distance = choice.operands[choice.symbolic].value;
      addressT target = fixup_address (fixup) + distance;

      cr16_pin (fixup->section, target - choice.value.constant, target);
      pin_unless_room (fixup->section, fixup_address (fixup), target, distance,
		       1, cr16_slot_field (choice.form, choice.symbolic));
    }
  else if (choice.symbolic >= 0)
    {
      cr16_pin_if_label_is_ambiguous (choice.value.plus);
      cr16_pin_if_label_is_ambiguous (choice.value.minus);
    }
}

static void
pin_for_number (symbolS *expression)
{
  struct cr16_value value;

  if (expression != NULL && cr16_evaluate (expression, &value) == NULL)
    cr16_fold_distance (&value);
}

static void
pin_for_fixup (const struct fixup *fixup)
{
  if (fixup->kind == INSTRUCTION)
    pin_for_insn (fixup);
  else if (fixup->kind == DATUM || fixup->kind == ULEB128)
    pin_for_datum (fixup);
  else
    pin_for_number (fixup->expression);
  if (fixup->kind == FIXED_PADDING)
    cr16_pin (fixup->section, -1, fixup_end (fixup));
}

/* Pin what the values in the symbol table depend on.  */

static void
pin_for_symbols (void)
{
  for (symbolS *symbol = symbol_rootP; symbol; symbol = symbol_next (symbol))
    if (!S_IS_LOCAL (symbol) && !symbol_section_p (symbol))
      {
	pin_for_number (symbol);
	if (S_IS_EXTERNAL (symbol) || S_IS_WEAK (symbol))
	  cr16_pin_if_label_is_ambiguous (symbol);
      }
}

static void
add_reloc (const struct fixup *fixup, unsigned int type, symbolS *symbol,
	   offsetT addend)
{
  /* The fix's own type is unused: not every ELF type has a BFD code.  */
  fixS *fix = fix_new (fixup->frag, fixup->where, 0, symbol, addend, false,
		       BFD_RELOC_NONE);

  fix->fx_addnumber = type;
  fix->fx_in_debugging_section = !(now_seg->flags & SEC_ALLOC);
  fix->fx_file = fixup->file;
  fix->fx_line = fixup->line;
  if (!cr16_field_fits (&cr16_fields[CR16_DATA32], addend))
    as_bad_where (fixup->file, fixup->line, "%s",
		  cr16_field_complaint (&cr16_fields[CR16_DATA32], addend));
}

/* Ask the linker to store VALUE by a relocation of TYPE.  */

static void
add_relocs (const struct fixup *fixup, unsigned int type,
	    const struct cr16_value *value)
{
  if (value->minus != NULL)
    add_reloc (fixup, R_CR16_SUBTRACT, value->minus, 0);
  if (value->halved && type == R_CR16_NUM32)
    type = R_CR16_NUM32a;
  else if (value->halved && type == R_CR16_IMM32)
    type = R_CR16_IMM32a;
  else if (value->halved)
    add_reloc (fixup, R_CR16_HALVE, NULL, 0);
  add_reloc (fixup, type, value->plus, value->constant);
}

static void
emit_insn (const struct fixup *fixup)
{
  struct cr16_choice choice;
  addressT address = fixup_address (fixup);

  choose_form (fixup, &choice);
  cr16_write_insn (fixup->insn, &choice,
		   fixup->frag->fr_literal + fixup->where, fixup->file,
		   fixup->line);
  if (choice.form == NULL || choice.symbolic < 0)
    return;

  const struct cr16_operand *operand = &choice.operands[choice.symbolic];
  if (cr16_span_is_live (fixup->section, address + fixup->insn->length,
			 fixup->frag))
    add_reloc (fixup, R_CR16_RELAX, NULL, 0);
  else if (!operand->relocated
	   && !cr16_distance_may_change (fixup->section, address,
					 address + operand->value))
    return;
  add_relocs (fixup, cr16_slot_field (choice.form, choice.symbolic)->reloc,
	      &choice.value);
}

static void
store_number (const struct fixup *fixup, offsetT number)
{
  char *bytes = fixup->frag->fr_literal + fixup->where;
  struct cr16_field field = datum_field (fixup->size);

  if (fixup->kind == ULEB128)
    for (unsigned int i = 0; i < fixup->size; i++, number >>= 7)
      bytes[i] = (number & 0x7f) | (i + 1 < fixup->size ? 0x80 : 0);
  else if (!cr16_field_fits (&field, number))
    as_bad_where (fixup->file, fixup->line, "%s",
		  cr16_field_complaint (&field, number));
  else
    for (unsigned int i = 0; i < fixup->size; i++, number >>= 8)
      bytes[i] = number;
}

/* DWARF refers to its own entries by their offsets in the section.  */

static bool
is_debugging_label (const struct cr16_value *value)
{
  return (value->minus == NULL
	  && (S_GET_SEGMENT (value->plus)->flags & SEC_DEBUGGING));
}

static void
emit_datum (const struct fixup *fixup)
{
  struct cr16_value value;
  const char *error = evaluate_datum (fixup, &value);
  unsigned int type
      = (fixup->kind == ULEB128 ? R_CR16_ULEB128
				: datum_field (fixup->size).reloc);

  if (error != NULL)
    as_bad_where (fixup->file, fixup->line, "%s", error);
  else if (value.plus == NULL && value.minus == NULL)
    store_number (fixup, value.constant);
  else if (cr16_is_distance (&value))
    {
      /* Tools that do not relocate still see the right number.  */
      store_number (fixup, cr16_distance (&value));
      if (cr16_distance_may_change (S_GET_SEGMENT (value.plus),
				    resolve_symbol_value (value.plus),
				    resolve_symbol_value (value.minus)))
	add_relocs (fixup, type, &value);
    }
  else if (type == R_CR16_ULEB128 && is_debugging_label (&value))
    store_number (fixup, resolve_symbol_value (fixup->expression));
  else if (type == R_CR16_NONE || type == R_CR16_ULEB128)
    as_bad_where (fixup->file, fixup->line,
		  _("only a datum of 1, 2 or 4 bytes can hold an address"));
  else
    add_relocs (fixup, type, &value);
}

static void
emit_fixup (const struct fixup *fixup)
{
  subseg_change (fixup->section, 0);
  if (fixup->kind == INSTRUCTION)
    emit_insn (fixup);
  else if (fixup->kind == DATUM || fixup->kind == ULEB128)
    emit_datum (fixup);
  else if (fixup->kind == PADDING
	   && cr16_span_is_live (fixup->section, fixup_end (fixup),
				 fixup->frag))
    add_reloc (fixup, R_CR16_ALIGN, NULL,
	       CR16_ALIGN_ADDEND (fixup_end (fixup) - fixup_address (fixup),
				  fixup->size));
}

/* "ld -r" may append SECTION to relaxable code.  Say what its start needs.  */

static void
emit_section_alignment (segT section)
{
  unsigned int power = section->alignment_power;

  if (!(section->flags & SEC_CODE) || section->size == 0 || power <= 1)
    return;

  struct fixup start = { .frag = seg_info (section)->frchainP->frch_root };
  subseg_change (section, 0);
  add_reloc (
      &start, R_CR16_ALIGN, NULL,
      CR16_ALIGN_ADDEND (
	  0, (power < CR16_ALIGN_MAX_POWER ? power : CR16_ALIGN_MAX_POWER)));
}

/* Implement md_post_relax_hook.  */

void
cr16_resolve_fixups (void)
{
  finalize_syms = 0;
  qsort (fixups, fixup_count, sizeof *fixups, compare_fixups);

  for (size_t first = 0, end = 0; first < fixup_count; first = end)
    {
      while (end < fixup_count && fixups[end].section == fixups[first].section)
	end++;
      if (cr16_linker_may_relax && (fixups[first].section->flags & SEC_CODE))
	add_spans (&fixups[first], end - first);
    }

  cr16_constants_are_final = true;
  for (size_t i = 0; i < fixup_count; i++)
    pin_for_fixup (&fixups[i]);
  pin_for_symbols ();

  for (segT section = stdoutput->sections; section; section = section->next)
    if (seg_info (section) != NULL)
      {
	cr16_finish_spans (section);
	emit_section_alignment (section);
      }
  for (size_t i = 0; i < fixup_count; i++)
    emit_fixup (&fixups[i]);

  finalize_syms = 1;
  /* This makes the generic code pass every fix on as a relocation.  */
  linkrelax = 1;
}

/* Implement tc_fix_adjustable.  Section plus offset names a place, which
   moves with the code.  Label plus addend does not, and the linker has to see
   the label to keep the two in step.  */

bool
cr16_fix_adjustable (fixS *fix)
{
  return (fix->fx_offset == 0
	  || !(S_GET_SEGMENT (fix->fx_addsy)->flags & SEC_CODE)
	  || fix->fx_in_debugging_section);
}

void
md_apply_fix (fixS *fix ATTRIBUTE_UNUSED, valueT *value ATTRIBUTE_UNUSED,
	      segT section ATTRIBUTE_UNUSED)
{
  gas_assert (!linkrelax);
}

arelent *
tc_gen_reloc (asection *section ATTRIBUTE_UNUSED, fixS *fix)
{
  arelent *reloc = notes_alloc (sizeof *reloc);

  if (fix->fx_r_type != BFD_RELOC_NONE)
    {
      as_bad_where (fix->fx_file, fix->fx_line,
		    _("unsupported relocation %s"),
		      bfd_get_reloc_code_name (fix->fx_r_type));
      return NULL;
    }
  reloc->sym_ptr_ptr = notes_alloc (sizeof (asymbol *));
  *reloc->sym_ptr_ptr = symbol_get_bfdsym (fix->fx_addsy);
  reloc->address = fix->fx_frag->fr_address + fix->fx_where;
  reloc->addend = fix->fx_offset;
  reloc->howto = bfd_elf32_cr16_howto (fix->fx_addnumber);
  return reloc;
}

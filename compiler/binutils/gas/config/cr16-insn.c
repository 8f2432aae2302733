/* The CR16C assembler's choice of each instruction's form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-internal.h"
#include "dwarf2dbg.h"

/* The first passes over the sections see addresses that are not yet set, so
   after each of these a length may fall again.  Then lengths only grow.  */
#define MAX_RESTARTS 3

/* All but huge sections settle within this many passes.  */
#define CAUTIOUS_PASSES 8

/* Of the forms with the modes of OPERANDS, return the one that holds the most,
   or null.  */

static const struct cr16_form *
widest_form (const struct cr16_form *family,
	     const struct cr16_operand *operands)
{
  const struct cr16_form *widest = NULL;

  for (const struct cr16_form *form = family; form != NULL;
       form = cr16_next_in_family (form))
    for (unsigned int i = 0; i < CR16_MAX_OPERANDS; i++)
      if (cr16_form_has_modes (form, operands)
	  && (widest == NULL
	      || (cr16_slot_field (form, i)->max
		  > cr16_slot_field (widest, i)->max)))
	widest = form;
  return widest;
}

/* Return how far the branch INSN, at ADDRESS in FRAG, is from LABEL.  If frags
   are being moved by STRETCH, allow for those that have not been moved yet.  */

static offsetT
branch_distance (const struct cr16_insn *insn, const fragS *frag,
		 addressT address, long stretch, symbolS *label)
{
  const fragS *label_frag = symbol_get_frag (label);
  offsetT distance = resolve_symbol_value (label) - address;

  if (stretch == 0 || label_frag->relax_marker == frag->relax_marker)
    return distance;
  /* Padding on the way may absorb the growth.  But counting on that hides all
     but the first few branches that must grow, and so takes quadratic time.  */
  if (stretch < 0 || label_frag->region == frag->region
      || insn->passes > CAUTIOUS_PASSES)
    return distance + stretch;
  return distance < 0 ? 0 : distance;
}

/* Work out operand I of INSN for CHOICE.  Return null or an error.  */

static const char *
evaluate_operand (const struct cr16_insn *insn, unsigned int i, segT section,
		  const fragS *frag, addressT address, long stretch,
		  struct cr16_choice *choice)
{
  struct cr16_operand *operand = &choice->operands[i];
  bool is_branch = cr16_slot_field (insn->family, i)->flags & CR16_PC_RELATIVE;
  struct cr16_value value;
  const char *error = cr16_evaluate (insn->expressions[i], &value);

  if (error != NULL)
    return error;
  /* A shorter distance might not fit the same form: 9 is no 4-bit value.  */
  cr16_fold_distance (&value);
  if (!is_branch
      && (insn->suffixes[i].halve
	  || (value.is_code && operand->mode == CR16_IMMEDIATE)))
    error = cr16_halve (&value);
  operand->value = value.constant;
  if (error != NULL || (!is_branch && !value.plus && !value.minus))
    return error;

  if (choice->symbolic >= 0)
    return _("only one operand can be left to the linker");
  choice->symbolic = i;
  choice->value = value;
  if (is_branch && value.plus && !value.minus && !S_IS_WEAK (value.plus)
      && S_GET_SEGMENT (value.plus) == section && !insn->suffixes[i].optional)
    operand->value
	+= branch_distance (insn, frag, address, stretch, value.plus);
  else
    operand->relocated = true;
  return NULL;
}

/* Return the form for OPERANDS when the linker supplies number I.  */

static const struct cr16_form *
form_for_linker (const struct cr16_form *family, struct cr16_operand *operands,
		 unsigned int i)
{
  const struct cr16_form *form = widest_form (family, operands);

  /* On an address, ":m" promises 20 bits.  Only movd and addd have a form of
     just that width; the other 32-bit operations need their longest.  */
  if (operands[i].mode == CR16_IMMEDIATE && operands[i].size == 'm'
      && (form == NULL || form->slots[i].field == CR16_SIMM16))
    {
      operands[i].size = 'l';
      form = widest_form (family, operands);
    }
  return form != NULL && cr16_form_accepts (form, operands) ? form : NULL;
}

/* Fill in CHOICE for INSN, which is at ADDRESS in FRAG of SECTION and can
   no longer be shorter than it is.  For STRETCH, see branch_distance.  */

void
cr16_choose_form (const struct cr16_insn *insn, segT section,
		  const fragS *frag, addressT address, long stretch,
		  struct cr16_choice *choice)
{
  memset (choice, 0, sizeof *choice);
  memcpy (choice->operands, insn->operands, sizeof choice->operands);
  choice->symbolic = -1;

  for (unsigned int i = 0; i < CR16_MAX_OPERANDS && !choice->error; i++)
    if (insn->expressions[i] != NULL)
      choice->error = evaluate_operand (insn, i, section, frag, address,
					stretch, choice);

  if (choice->error != NULL)
    return;
  if (choice->symbolic >= 0 && choice->operands[choice->symbolic].relocated)
    choice->form
	= form_for_linker (insn->family, choice->operands, choice->symbolic);
  else
    choice->form
	= cr16_shortest_form (insn->family, choice->operands, insn->length);
}

/* Return whether the linker might find a shorter form than CHOICE's.  */

bool
cr16_could_shrink (const struct cr16_insn *insn,
		   const struct cr16_choice *choice)
{
  if (choice->form == NULL || choice->symbolic < 0
      || insn->suffixes[choice->symbolic].size != 0)
    return false;
  if (insn->suffixes[choice->symbolic].optional)
    return true;

  struct cr16_operand operands[CR16_MAX_OPERANDS];
  memcpy (operands, choice->operands, sizeof operands);
  operands[choice->symbolic].relocated = true;
  return (cr16_shortest_form (insn->family, operands, 0)->length
	  < choice->form->length);
}

/* Say why no form of FAMILY takes OPERANDS.  */

static void
report_misfit (const struct cr16_form *family,
	       const struct cr16_operand *operands, const char *file,
	       unsigned int line)
{
  const char *name = family->name;
  const struct cr16_form *widest = widest_form (family, operands);

  for (unsigned int i = 0; widest != NULL && i < CR16_MAX_OPERANDS; i++)
    {
      struct cr16_field range = *cr16_slot_field (widest, i);

      if (operands[i].relocated && range.reloc == R_CR16_NONE)
	{
	  as_bad_where (file, line,
			_("operand %u of `%s' must be a constant "
				      "that this file defines"),
			  i + 1, name);
	  return;
	}
      if (operands[i].relocated || cr16_field_fits (&range, operands[i].value))
	continue;

      /* Negative values may have a form of their own.  */
      for (const struct cr16_form *form = family; form != NULL;
	   form = cr16_next_in_family (form))
	if (cr16_form_has_modes (form, operands)
	    && cr16_slot_field (form, i)->min < range.min)
	  range.min = cr16_slot_field (form, i)->min;
      if (cr16_field_fits (&range, operands[i].value))
	continue;
      as_bad_where (file, line,
		    _("operand %u of `%s': %s"), i + 1, name,
		      cr16_field_complaint (&range, operands[i].value));
      return;
    }
  as_bad_where (file, line,
		_("`%s' has no form with these operands and size suffixes"),
		  name);
}

/* Write CHOICE for INSN to BYTES, or report at FILE and LINE why not.  */

void
cr16_write_insn (const struct cr16_insn *insn,
		 const struct cr16_choice *choice, char *bytes,
		 const char *file, unsigned int line)
{
  if (choice->error != NULL)
    as_bad_where (file, line, "%s", choice->error);
  else if (choice->form == NULL)
    report_misfit (insn->family, choice->operands, file, line);
  else
    {
      gas_assert (choice->form->length == insn->length);
      md_number_to_chars (bytes, cr16_encode (choice->form, choice->operands),
			  insn->length);
    }
}

static bool
has_expressions (const struct cr16_insn *insn)
{
  for (unsigned int i = 0; i < CR16_MAX_OPERANDS; i++)
    if (insn->expressions[i] != NULL)
      return true;
  return false;
}

/* Return whether INSN's length can be told without its operands' values,
   and if so set it.  */

static bool
fix_length (struct cr16_insn *insn)
{
  unsigned int lengths = 0;

  for (const struct cr16_form *form = insn->family; form != NULL;
       form = cr16_next_in_family (form))
    if (cr16_form_has_modes (form, insn->operands))
      {
	/* See form_for_linker.  */
	if (form->slots[0].field == CR16_SIMM16
	    && insn->operands[0].size == 'm'
	    && widest_form (insn->family, insn->operands) == form)
	  return false;
	lengths |= 1 << form->length;
	insn->length = form->length;
      }
  return lengths == 1u << insn->length;
}

/* Return whether "@opt" is used only where it means something.  */

static bool
check_optional (const struct cr16_insn *insn, bool *is_optional)
{
  *is_optional = insn->suffixes[1].optional;
  if (insn->suffixes[0].optional || insn->suffixes[2].optional
      || (*is_optional
	  && (strcmp (insn->family->name, "bal") != 0
	      || insn->operands[0].reg != CR16_RA)))
    {
      as_bad (_("only the target of `bal (ra)' can have `@opt'"));
      return false;
    }
  return true;
}

static void
note_start_of_insn (void)
{
  unsigned int parity = frag_now_fix () & 1;

  if (frag_now->tc_frag_data.first_insn[parity].file == NULL)
    frag_now->tc_frag_data.first_insn[parity].file
	= as_where (&frag_now->tc_frag_data.first_insn[parity].line);
  record_alignment (now_seg, 1);
  dwarf2_emit_insn (0);
}

void
md_assemble (char *text)
{
  char *rest_of_input = input_line_pointer;
  struct cr16_insn insn;
  bool is_optional;

  input_line_pointer = text;
  bool ok = cr16_parse_insn (&insn) && check_optional (&insn, &is_optional);
  input_line_pointer = rest_of_input;
  if (!ok)
    return;
  if (now_seg == absolute_section || seg_info (now_seg)->bss)
    {
      as_bad (_("section `%s' cannot hold instructions"),
		segment_name (now_seg));
      return;
    }

  frag_grow (CR16_MAX_LENGTH);
  note_start_of_insn ();
  if (!has_expressions (&insn))
    {
      struct cr16_choice choice;
      unsigned int line;
      const char *file = as_where (&line);

      cr16_choose_form (&insn, now_seg, frag_now, 0, 0, &choice);
      insn.length = choice.form != NULL ? choice.form->length : 2;
      cr16_write_insn (&insn, &choice, frag_more (insn.length), file, line);
      return;
    }

  /* What the linker may resize always ends its frag, so that the generic code
     never takes a distance across it for a constant.  */
  struct cr16_insn *kept = notes_memdup (&insn, sizeof insn, sizeof insn);
  cr16_defer_insn (kept, frag_now, frag_now_fix ());
  if (!is_optional && fix_length (kept))
    frag_more (kept->length);
  else
    {
      frag_now->tc_frag_data.insn = kept;
      frag_var (rs_machine_dependent, CR16_MAX_LENGTH, 0, 0, NULL, 0, NULL);
    }
}

int
md_estimate_size_before_relax (fragS *frag, segT section ATTRIBUTE_UNUSED)
{
  struct cr16_insn *insn = frag->tc_frag_data.insn;

  if (insn->restarts < MAX_RESTARTS)
    {
      insn->restarts++;
      insn->length = 2;
    }
  insn->passes = 0;
  return insn->length;
}

/* Implement md_relax_frag.  */

long
cr16_relax_frag (segT section, fragS *frag, long stretch)
{
  struct cr16_insn *insn = frag->tc_frag_data.insn;
  struct cr16_choice choice;
  long old_length = insn->length;

  insn->passes++;
  cr16_choose_form (insn, section, frag, frag->fr_address + frag->fr_fix,
		    stretch, &choice);
  if (choice.form != NULL && choice.form->length > insn->length)
    insn->length = choice.form->length;
  return insn->length - old_length;
}

void
md_convert_frag (bfd *abfd ATTRIBUTE_UNUSED, segT section ATTRIBUTE_UNUSED,
		 fragS *frag)
{
  frag->fr_fix += frag->tc_frag_data.insn->length;
}

/* The CR16C assembler's parser for instructions.
   SPDX-License-Identifier: GPL-3.0-or-later

   It reads from input_line_pointer.  A function that returns false has
   reported the error, unless its name starts with "accept".  */

#include "cr16-internal.h"

#define MAX_MNEMONIC_LENGTH 7

static htab_t families;

void
cr16_index_mnemonics (void)
{
  families = str_htab_create ();
  for (const struct cr16_form *form = cr16_forms; form->name != NULL; form++)
    str_hash_insert (families, form->name, form, false);
}

static bool
accept (char wanted)
{
  SKIP_WHITESPACE ();
  if (*input_line_pointer != wanted)
    return false;
  input_line_pointer++;
  return true;
}

static bool
expect (char wanted)
{
  if (accept (wanted))
    return true;
  as_bad (_("expected `%c' at `%s'"), wanted, input_line_pointer);
  return false;
}

static size_t
next_name_length (void)
{
  size_t length = 0;

  SKIP_WHITESPACE ();
  while (is_part_of_name (input_line_pointer[length]))
    length++;
  return length;
}

static bool
name_is (const char *name, size_t length, const char *wanted)
{
  return (wanted != NULL && strlen (wanted) == length
	  && strncasecmp (name, wanted, length) == 0);
}

static bool
accept_word (const char *word)
{
  size_t length = next_name_length ();

  if (!name_is (input_line_pointer, length, word))
    return false;
  input_line_pointer += length;
  return true;
}

/* Read one of NAMES and return its number, or return -1.  */

static int
accept_one_of (const char *const names[16])
{
  for (int number = 0; number < 16; number++)
    if (accept_word (names[number]))
      return number;
  return -1;
}

/* Return the number of the register with the NAME of LENGTH, or -1.  */

int
cr16_register_number (const char *name, size_t length)
{
  if (length < 2 || length > 3)
    return -1;
  for (int number = 0; number < 16; number++)
    if (name_is (name, length, cr16_register_names[number]))
      return number;
  return (name_is (name, length, "r14")	  ? CR16_RA
	  : name_is (name, length, "r15") ? CR16_SP
					  : -1);
}

/* Read a register and return its number, or return -1.  Set *IS_16_BITS,
   which also holds for a low half such as r12_L.  */

static int
accept_register (bool *is_16_bits)
{
  size_t length = next_name_length ();
  bool is_half
      = length > 2 && name_is (input_line_pointer + length - 2, 2, "_l");
  int number = cr16_register_number (input_line_pointer, length - 2 * is_half);

  if (number < 0 || (is_half && number < CR16_R12))
    return -1;
  input_line_pointer += length;
  *is_16_bits = is_half || number < CR16_R12;
  return number;
}

/* Return whether a parenthesis and a register come next.  */

static bool
at_parenthesized_register (void)
{
  char *start = input_line_pointer;
  bool is_16_bits;
  bool found = accept ('(') && accept_register (&is_16_bits) >= 0;

  input_line_pointer = start;
  return found;
}

/* Read (r1), (r1,r0) or (r12) into OPERAND, and set *IS_PAIR.  */

static bool
parse_parenthesized (struct cr16_operand *operand, bool *is_pair)
{
  bool is_16_bits = true;

  if (!at_parenthesized_register ())
    {
      as_bad (_("expected a base register at `%s'"), input_line_pointer);
      return false;
    }
  accept ('(');
  operand->reg = accept_register (&is_16_bits);
  *is_pair = !is_16_bits;
  if (accept (','))
    {
      int low = accept_register (&is_16_bits);
      if (low < 0 || low >= CR16_R12 || operand->reg != low + 1)
	{
	  as_bad (_("a register pair is two neighbours from (r1,r0) to "
		    "(r12,r11), or one of (r12), (r13), (ra) and (sp)"));
	  return false;
	}
      operand->reg = low;
      *is_pair = true;
    }
  return expect (')');
}

static bool
accept_size (struct cr16_suffixes *suffixes)
{
  if (suffixes->size != 0)
    return false;
  suffixes->size = (accept_word ("s")	? 's'
		    : accept_word ("m") ? 'm'
		    : accept_word ("l") ? 'l'
					: 0);
  return suffixes->size != 0;
}

/* Read what follows an expression into SUFFIXES.  */

bool
cr16_parse_suffixes (struct cr16_suffixes *suffixes)
{
  memset (suffixes, 0, sizeof *suffixes);
  while (accept (':') || accept ('@'))
    {
      char mark = input_line_pointer[-1];

      if (mark == '@' && accept_word ("c"))
	suffixes->halve = true;
      else if (mark == '@' && accept_word ("opt"))
	suffixes->optional = true;
      else if (mark == '@' && (accept_word ("got") || accept_word ("cgot")))
	{
	  as_bad (_("position-independent code is not supported"));
	  return false;
	}
      else if (!accept_size (suffixes))
	{
	  int length = next_name_length ();
	  as_bad (_("unknown or repeated suffix `%c%.*s'"), mark, length,
		    input_line_pointer);
	  return false;
	}
    }
  return true;
}

/* Read the expression of INSN's operand number I, with its suffixes.  */

static bool
parse_value (struct cr16_insn *insn, unsigned int i)
{
  expressionS exp;
  bool is_16_bits;

  if (at_parenthesized_register () || accept_register (&is_16_bits) >= 0)
    {
      as_bad (_("operand %u has a register where a value belongs"), i + 1);
      return false;
    }
  expression (&exp);
  if (exp.X_op == O_absent || exp.X_op == O_illegal || exp.X_op == O_big)
    {
      as_bad (exp.X_op != O_big
	      ? _("operand %u lacks a value")
	      : _("operand %u is not an integer of at most 32 bits"), i + 1);
      return false;
    }
  if (!cr16_parse_suffixes (&insn->suffixes[i]))
    return false;

  insn->operands[i].size = insn->suffixes[i].size;
  /* A branch to a number still depends on where the linker puts it.  */
  if (exp.X_op != O_constant || insn->suffixes[i].halve
      || (cr16_slot_field (insn->family, i)->flags & CR16_PC_RELATIVE))
    insn->expressions[i] = make_expr_symbol (&exp);
  else
    insn->operands[i].value = exp.X_add_number;
  return true;
}

static bool
parse_memory (struct cr16_insn *insn, unsigned int i)
{
  struct cr16_operand *operand = &insn->operands[i];
  bool is_indexed = accept ('['), is_16_bits, is_pair;

  if (is_indexed)
    {
      int index = accept_register (&is_16_bits);
      if ((index != CR16_R12 && index != CR16_R13) || is_16_bits)
	{
	  as_bad (_("the index register must be r12 or r13"));
	  return false;
	}
      operand->index = index;
    }
  if ((is_indexed && !expect (']')) || !parse_value (insn, i))
    return false;

  SKIP_WHITESPACE ();
  operand->mode = is_indexed ? CR16_INDEXED : CR16_ADDRESS;
  if (*input_line_pointer != '(')
    return true;
  if (!parse_parenthesized (operand, &is_pair))
    return false;
  if (is_indexed
      && (!is_pair
	  || (operand->reg & 1 ? operand->reg != 3 && operand->reg != 5
			       : operand->reg >= CR16_R12)))
    {
      as_bad (_("after an index, the base is (r1,r0), (r3,r2), (r4,r3), "
		"(r5,r4), (r6,r5), (r7,r6), (r9,r8) or (r11,r10)"));
      return false;
    }
  operand->mode = (is_indexed ? CR16_INDEXED_PAIR
		   : is_pair  ? CR16_PAIR_RELATIVE
			      : CR16_REGISTER_RELATIVE);
  return true;
}

static bool
parse_processor_register (struct cr16_operand *operand)
{
  bool is_word = operand->mode == CR16_PROCESSOR_WORD;
  int number = accept_one_of (is_word ? cr16_processor_word_names
				      : cr16_processor_double_names);

  if (number < 0)
    as_bad (_("expected a %d-bit processor register at `%s'"),
	      is_word ? 16 : 32, input_line_pointer);
  operand->reg = number;
  return number >= 0;
}

static bool
parse_caches (struct cr16_operand *operand)
{
  if (!expect ('['))
    return false;
  do
    {
      int bit = (accept_word ("d")   ? CR16_CACHE_DATA
		 : accept_word ("i") ? CR16_CACHE_CODE
		 : accept_word ("u") ? CR16_CACHE_UNLOCKED
				     : 0);
      if (bit == 0)
	{
	  as_bad (_("expected d, i or u at `%s'"), input_line_pointer);
	  return false;
	}
      operand->value |= bit;
    }
  while (accept (','));
  return expect (']');
}

static bool
parse_operand (struct cr16_insn *insn, unsigned int i)
{
  struct cr16_operand *operand = &insn->operands[i];
  bool is_16_bits, is_pair;

  /* These operands' names mean something only to their own instructions.  */
  operand->mode = insn->family->slots[i].mode;
  switch (operand->mode)
    {
    case CR16_PROCESSOR_WORD:
    case CR16_PROCESSOR_DOUBLE:
      return parse_processor_register (operand);
    case CR16_CACHES:
      return parse_caches (operand);
    case CR16_VECTOR:
      operand->value = accept_one_of (cr16_vector_names);
      if (operand->value >= 0)
	return true;
      accept ('$');
      return parse_value (insn, i);
    default:
      break;
    }

  if (accept ('$'))
    {
      operand->mode = CR16_IMMEDIATE;
      return parse_value (insn, i);
    }
  if (at_parenthesized_register ())
    {
      if (!parse_parenthesized (operand, &is_pair))
	return false;
      if (!is_pair)
	as_bad (_("(r%d) is no register pair, and as an address it lacks a "
		  "displacement"),
		  operand->reg);
      operand->mode = CR16_PAIR;
      return is_pair;
    }

  int number = accept_register (&is_16_bits);
  if (number < 0)
    return parse_memory (insn, i);
  operand->mode = CR16_REGISTER;
  operand->reg = number;
  return true;
}

static const struct cr16_form *
parse_mnemonic (void)
{
  size_t length = next_name_length ();
  char name[MAX_MNEMONIC_LENGTH + 1] = "";

  for (size_t i = 0; length <= MAX_MNEMONIC_LENGTH && i < length; i++)
    name[i] = TOLOWER (input_line_pointer[i]);

  const struct cr16_form *family = str_hash_find (families, name);
  if (family == NULL)
    as_bad (_("unknown instruction `%.*s'"), (int) length, input_line_pointer);
  input_line_pointer += length;
  return family;
}

bool
cr16_parse_insn (struct cr16_insn *insn)
{
  memset (insn, 0, sizeof *insn);
  insn->family = parse_mnemonic ();
  if (insn->family == NULL)
    return false;
  if (accept ('\0'))
    return true;

  unsigned int count = 0;
  do
    {
      if (count == CR16_MAX_OPERANDS)
	{
	  as_bad (_("too many operands"));
	  return false;
	}
      if (!parse_operand (insn, count++))
	return false;
    }
  while (accept (','));

  if (*input_line_pointer != '\0')
    as_bad (_("junk after operand %u: `%s'"), count, input_line_pointer);
  return *input_line_pointer == '\0';
}

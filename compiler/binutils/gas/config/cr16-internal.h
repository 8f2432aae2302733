/* What the files of the CR16C assembler share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CR16_INTERNAL_H
#define CR16_INTERNAL_H

#include "as.h"
#include "safe-ctype.h"
#include "subsegs.h"
#include "elf/cr16.h"
#include "elf32-cr16.h"
#include "opcode/cr16.h"

/* What may follow an expression.  */
struct cr16_suffixes
{
  char size;	 /* :s, :m or :l */
  bool halve;	 /* @c */
  bool optional; /* @opt */
};

/* An instruction as it was written.  */
struct cr16_insn
{
  const struct cr16_form *family;
  struct cr16_operand operands[CR16_MAX_OPERANDS];
  /* The expressions of the operands whose values are not yet known.  */
  symbolS *expressions[CR16_MAX_OPERANDS];
  struct cr16_suffixes suffixes[CR16_MAX_OPERANDS];
  unsigned char length;
  /* How often the search for its length has started afresh.  */
  unsigned char restarts;
  /* How many passes the present search has made.  */
  unsigned int passes;
};

/* An expression as a relocation can state it: PLUS - MINUS + CONSTANT,
   perhaps halved.  Either symbol may be null.  */
struct cr16_value
{
  symbolS *plus, *minus;
  offsetT constant;
  bool halved;
  /* The expression names a ".code_label".  */
  bool is_code;
};

/* An instruction with what is now known of its operands.  */
struct cr16_choice
{
  /* Null if no form will do.  */
  const struct cr16_form *form;
  struct cr16_operand operands[CR16_MAX_OPERANDS];
  /* The operand that the linker supplies, or that is the distance to a label
     in this section, and its value; or -1.  */
  int symbolic;
  struct cr16_value value;
  /* What is wrong with an operand's expression, if anything.  */
  const char *error;
};

/* tc-cr16.c */
extern bool cr16_linker_may_relax;
extern bool cr16_is_code_label (symbolS *);

/* cr16-parse.c */
extern void cr16_index_mnemonics (void);
extern bool cr16_parse_suffixes (struct cr16_suffixes *);
extern bool cr16_parse_insn (struct cr16_insn *);

/* cr16-value.c */
extern bool cr16_constants_are_final;
extern const char *cr16_evaluate (symbolS *, struct cr16_value *);
extern bool cr16_is_distance (const struct cr16_value *);
extern offsetT cr16_distance (const struct cr16_value *);
extern void cr16_fold_distance (struct cr16_value *);
extern const char *cr16_halve (struct cr16_value *);

/* cr16-insn.c */
extern void cr16_choose_form (const struct cr16_insn *, segT, const fragS *,
			      addressT, long, struct cr16_choice *);
extern bool cr16_could_shrink (const struct cr16_insn *,
			       const struct cr16_choice *);
extern void cr16_write_insn (const struct cr16_insn *,
			     const struct cr16_choice *, char *, const char *,
			     unsigned int);

/* cr16-spans.c */
extern void cr16_add_span (segT, addressT, addressT, unsigned int,
			   const fragS *);
extern void cr16_pin (segT, addressT, addressT);
extern void cr16_pin_if_label_is_ambiguous (symbolS *);
extern bool cr16_distance_may_change (segT, addressT, addressT);
extern offsetT cr16_possible_growth (segT, addressT, addressT);
extern bool cr16_span_is_live (segT, addressT, const fragS *);
extern void cr16_finish_spans (segT);

/* cr16-fixup.c */
extern void cr16_defer_insn (struct cr16_insn *, fragS *, unsigned int);

#endif /* CR16_INTERNAL_H */

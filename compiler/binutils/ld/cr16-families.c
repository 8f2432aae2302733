/* Section families.  Old scripts name only the manual's sections and GNU-era
   ones only GNU's, so a section that the script does not name is matched
   under the names of its relatives.  It thus lands among them, inside their
   start and end symbols.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"

/* Within a kind and a model, the stems are synonyms.  */

static const struct cr16_family families[]
    = { { ".text", CR16_CODE, CR16_STANDARD },
	{ ".gnu.linkonce.t", CR16_CODE, CR16_STANDARD },
	{ ".rdata", CR16_CONSTANT, CR16_STANDARD },
	{ ".rodata", CR16_CONSTANT, CR16_STANDARD },
	{ ".gnu.linkonce.r", CR16_CONSTANT, CR16_STANDARD },
	{ ".data", CR16_DATA, CR16_STANDARD },
	{ ".gnu.linkonce.d", CR16_DATA, CR16_STANDARD },
	{ ".bss", CR16_BSS, CR16_STANDARD },
	{ ".gnu.linkonce.b", CR16_BSS, CR16_STANDARD },
	{ "COMMON", CR16_COMMON, CR16_STANDARD },
	{ ".COMMON", CR16_COMMON, CR16_STANDARD },
	{ ".nrdat", CR16_CONSTANT, CR16_NEAR },
	{ ".ndata", CR16_DATA, CR16_NEAR },
	{ ".nbss", CR16_BSS, CR16_NEAR },
	{ ".ncommon", CR16_COMMON, CR16_NEAR },
	{ ".frdat", CR16_CONSTANT, CR16_FAR },
	{ ".fdata", CR16_DATA, CR16_FAR },
	{ ".fbss", CR16_BSS, CR16_FAR },
	{ ".fcommon", CR16_COMMON, CR16_FAR },
	{ ".sdata", CR16_DATA, CR16_SMALL },
	{ ".sbss", CR16_BSS, CR16_SMALL },
	{ ".scommon", CR16_COMMON, CR16_SMALL },
	{ ".noinit", CR16_NOINIT, CR16_STANDARD },
	{ ".ctor", CR16_CTOR, CR16_STANDARD },
	{ ".ctors", CR16_CTOR, CR16_STANDARD },
	{ ".init_array", CR16_CTOR, CR16_STANDARD },
	{ ".dtor", CR16_DTOR, CR16_STANDARD },
	{ ".dtors", CR16_DTOR, CR16_STANDARD },
	{ ".fini_array", CR16_DTOR, CR16_STANDARD } };

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their argument.  */
#define FOR_EACH_FAMILY(family)                                               \
  for (const struct cr16_family *family = families;                           \
       family < families + ARRAY_SIZE (families); family++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Where each kind may go, from best to worst.  */

#define END (CR16_DTOR + 1)
static const unsigned char substitutes[][5]
    = { [CR16_CODE] = { CR16_CODE, END },
	[CR16_CONSTANT] = { CR16_CONSTANT, CR16_CODE, END },
	[CR16_DATA] = { CR16_DATA, END },
	[CR16_BSS] = { CR16_BSS, CR16_COMMON, CR16_DATA, END },
	[CR16_COMMON] = { CR16_COMMON, CR16_BSS, CR16_DATA, END },
	[CR16_NOINIT] = { CR16_NOINIT, CR16_BSS, CR16_COMMON, END },
	[CR16_CTOR] = { CR16_CTOR, CR16_CONSTANT, CR16_CODE, END },
	[CR16_DTOR] = { CR16_DTOR, CR16_CONSTANT, CR16_CODE, END } };

/* Skip an alignment suffix, such as _2.  */

static const char *
skip_alignment (const char *text)
{
  if (text[0] == '_' && ISDIGIT (text[1]))
    return text + 1 + strspn (text + 1, "0123456789");
  return text;
}

/* A family's names are STEM, an optional _ALIGNMENT and an optional .SYMBOL.
   Return the family of NAME, or null if it is the user's invention.  */

const struct cr16_family *
cr16_family_of (const char *name)
{
  FOR_EACH_FAMILY (family)
    if (startswith (name, family->stem))
      {
	const char *rest = skip_alignment (name + strlen (family->stem));

	if (*rest == '\0' || *rest == '.')
	  return family;
      }
  return NULL;
}

bool
cr16_kind_p (const asection *sec, enum cr16_kind kind)
{
  const struct cr16_family *family = cr16_family_of (sec->name);

  return family != NULL && family->kind == kind;
}

/* Whether the script's PATTERN asks for a family, not for one section.  */

bool
cr16_family_pattern_p (const char *pattern)
{
  FOR_EACH_FAMILY (family)
    if (pattern != NULL && startswith (pattern, family->stem))
      {
	const char *rest = skip_alignment (pattern + strlen (family->stem));

	if (rest[strspn (rest, "._*?")] == '\0')
	  return true;
      }
  return false;
}

/* Whether SEC is a block of device registers.  */

bool
cr16_peripheral_p (const asection *sec)
{
  const char *name = sec->name;

  if (startswith (name, ".cregister."))
    name = strchr (name + strlen (".cregister."), '.');
  return (name != NULL
	  && (startswith (name, ".peripheral.")
	      || strcmp (name, ".peripheral") == 0));
}

/* The state of matching one section.  */

static struct
{
  lang_input_statement_type *file;
  asection *section;
  bool placed;
  /* A pattern for all files gave its very name.  Then only a pattern that
     names its file can still have it.  */
  bool spelled_out;
  bool under_own_name;
} match;

static bool
accept (lang_wild_statement_type *wild, const char *pattern, asection *sec)
{
  if (wild->filename == NULL && !match.under_own_name && match.spelled_out)
    return false;
  if (wild->filename == NULL && strcmp (pattern, sec->name) == 0)
    match.spelled_out = true;
  match.placed = true;
  cr16_keep_if_placed (wild, pattern, sec);
  return true;
}

static void
match_as (const char *stem, const char *suffix)
{
  char *name = concat (stem, suffix, NULL);

  lang_match_section (match.file, match.section, name, accept);
  free (name);
}

/* Unless the section is placed, try the spellings of STEM.  */

static void
try_stem (const char *stem, const char *alignment)
{
  const char *const suffixes[] = { alignment, "", ".any", "_2", "_4", "_1" };

  for (size_t i = 0; i < ARRAY_SIZE (suffixes) && !match.placed; i++)
    match_as (stem, suffixes[i]);
}

static void
try_families (enum cr16_kind kind, enum cr16_model model,
	      const char *alignment)
{
  FOR_EACH_FAMILY (family)
    if (family->kind == kind && family->model == model)
      try_stem (family->stem, alignment);
}

static bool
near_rom_p (void)
{
  const cr16_region *rom = cr16_region_of (".rdata");

  rom = rom != NULL ? rom : cr16_region_of (".rodata");
  rom = rom != NULL ? rom : cr16_region_of (".text");
  return rom == NULL || rom->origin < CR16_NEAR_END;
}

/* Try the section's own model, then the standard one, then the near one,
   which can hold anything.  */

static void
try_relatives (enum cr16_kind kind, enum cr16_model model,
	       const char *alignment)
{
  const enum cr16_model models[] = { model, CR16_STANDARD, CR16_NEAR };

  if (kind == CR16_CONSTANT && model == CR16_NEAR && !near_rom_p ())
    {
      try_families (kind, model, alignment);
      kind = CR16_DATA;
    }

  /* Zeros that go among data cost ROM, so that is the last resort.  */
  for (int last_resort = 0; last_resort < 2; last_resort++)
    for (size_t m = 0; m < ARRAY_SIZE (models); m++)
      for (const unsigned char *k = substitutes[kind]; *k != END; k++)
	if (!match.placed && (last_resort || *k == kind || *k != CR16_DATA))
	  try_families (*k, models[m], alignment);
}

static void
match_member (const struct cr16_family *own)
{
  const char *rest = match.section->name + strlen (own->stem);
  const char *symbol = skip_alignment (rest);
  char *alignment = xstrndup (rest, symbol - rest);

  FOR_EACH_FAMILY (family)
    if (family->kind == own->kind && family->model == own->model
	&& (family != own || *alignment != '\0')
	&& !startswith (family->stem, ".gnu."))
      match_as (family->stem, symbol);

  /* `file.o(.bss)' means the module's zeros in any data model.  */
  if (own->model == CR16_NEAR || own->model == CR16_FAR)
    {
      bool spelled_out = match.spelled_out;

      match.spelled_out = true;
      FOR_EACH_FAMILY (family)
	if (family->kind == own->kind && family->model == CR16_STANDARD)
	  match_as (family->stem, "");
      match.spelled_out = spelled_out;
    }

  if (!match.placed)
    try_relatives (own->kind, own->model, alignment);
  free (alignment);
}

static enum cr16_kind
kind_by_flags (const asection *sec)
{
  if ((sec->flags & SEC_CODE) != 0)
    return CR16_CODE;
  if ((sec->flags & SEC_HAS_CONTENTS) == 0)
    return CR16_BSS;
  return (sec->flags & SEC_READONLY) != 0 ? CR16_CONSTANT : CR16_DATA;
}

/* A name that C can spell gets __start_ and __stop_ symbols, and so needs an
   output section of its own.  */

static bool
identifier_p (const char *name)
{
  while (ISALNUM (*name) || *name == '_')
    name++;
  return *name == '\0';
}

static void
match_user_section (asection *sec)
{
  const char *underscore = strrchr (sec->name, '_');
  enum cr16_model model = cr16_object_model (sec->owner);

  if (underscore != NULL && *skip_alignment (underscore) == '\0')
    {
      char *stem = xstrndup (sec->name, underscore - sec->name);

      try_stem (stem, "");
      free (stem);
    }

  if (!match.placed && !identifier_p (sec->name) && !cr16_peripheral_p (sec)
      && lang_output_section_find (sec->name) == NULL
      && !cr16_address_given_p (sec->name)
      && config.orphan_handling == orphan_handling_place)
    try_relatives (kind_by_flags (sec),
		   model == CR16_NEAR ? CR16_NEAR : CR16_STANDARD, "");
}

static void
match_section (lang_input_statement_type *file, asection *sec)
{
  const struct cr16_family *family = cr16_family_of (sec->name);

  match.file = file;
  match.section = sec;
  match.placed = match.spelled_out = false;
  match.under_own_name = true;
  if (cr16_belongs_in_start_p (sec))
    match_as (".start", "");
  /* INTBASE has 24 bits, so the dispatch table cannot be far data.  */
  if (family != NULL && family->model == CR16_FAR
      && sec == cr16_section_of ("__dispatch_table"))
    {
      try_relatives (family->kind, CR16_STANDARD, "");
      if (match.placed)
	return;
    }
  lang_match_section (file, sec, sec->name, accept);
  match.under_own_name = false;

  if (family != NULL)
    match_member (family);
  else if ((sec->flags & SEC_ALLOC) != 0)
    match_user_section (sec);
}

void
cr16_match_by_family (void)
{
  lang_match_section_hook = match_section;

  FOR_EACH_OBJECT (abfd)
    FOR_EACH_SECTION (sec, abfd)
      if (cr16_kind_p (sec, CR16_NOINIT) || cr16_peripheral_p (sec))
	sec->flags &= ~(SEC_LOAD | SEC_HAS_CONTENTS);
}

/* No pattern took SEC or any relative.  Return the output section for it in
   place of NAME.  */

const char *
cr16_orphan_name (asection *sec, const char *name)
{
  const struct cr16_family *own = cr16_family_of (sec->name);
  bool regions = false;

  if (cr16_peripheral_p (sec) && !cr16_address_given_p (name))
    einfo (_("%F%P: %pB: no address for the registers in %s: place them in"
	     " the script, as in `%s 0xff8000 : { *(%s) }'\n"),
	     sec->owner, name, name, name);
  if (own == NULL)
    return name;

  /* An output section with no patterns collects its namesakes.  */
  for (const unsigned char *k = substitutes[own->kind]; *k != END; k++)
    FOR_EACH_FAMILY (family)
      if (family->kind == *k
	  && (family->model == own->model || family->model == CR16_STANDARD)
	  && lang_output_section_find (family->stem) != NULL)
	return family->stem;

  FOR_EACH_REGION (region)
    regions = true;
  if (regions && sec->size != 0)
    einfo (_("%F%P: %pB: the script has no place for %s or any section like"
	     " it: add an output section with `*(%s)'\n"),
	     sec->owner, name, own->stem);
  return own->stem;
}

/* Compressing the ROM image of a section, for libstart's __init_unpack.

   The stream is a series of tokens.  A byte N from 1 to 127 is followed by N
   bytes to store.  A byte N from 128 up is followed by a 16-bit distance, and
   repeats the N - 124 bytes that start so far back.

   Relocated bytes are always stored as they are, so the stream's length is
   known before the addresses are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-link.h"
#include "libbfd.h"

#define MAX_LITERALS 127
#define MIN_MATCH 4
#define MAX_MATCH (127 + MIN_MATCH)
#define MAX_DISTANCE 0xffff
/* How many earlier places to try for each match.  It bounds the time.  */
#define MAX_TRIES 64
#define HASH_SIZE 65536

struct image
{
  size_t size;
  bfd_byte *bytes;
  bool *relocated;
};

static bool plain_contents;

static void
check_statement (lang_statement_union_type *s)
{
  if (s->header.type == lang_input_section_enum)
    plain_contents
	&= (s->input_section.section->size == 0
	    || (s->input_section.section->flags & (SEC_CODE | SEC_MERGE))
		   == 0);
  else if (s->header.type == lang_data_statement_enum
	   || s->header.type == lang_fill_statement_enum
	   || s->header.type == lang_reloc_statement_enum)
    plain_contents = false;
}

/* Whether OS is made of data sections alone, and gives back the room of its
   image when it has none.  */

bool
cr16_packable_p (const cr16_output *os)
{
  plain_contents = (os->lma_region != NULL && os->fill == NULL
		    && is_elf_hash_table (link_info.hash));
  lang_for_each_statement_worker (check_statement, os->children.head);
  return plain_contents;
}

static asection *
section_of_local (bfd *abfd, const Elf_Internal_Sym *symbol)
{
  if (symbol->st_shndx == SHN_ABS)
    return bfd_abs_section_ptr;

  asection *sec = bfd_section_from_elf_index (abfd, symbol->st_shndx);
  return sec != NULL ? sec : bfd_und_section_ptr;
}

/* Apply RELOCS to the CONTENTS of SEC, as the final link would.  */

static bool
relocate (asection *sec, bfd_byte *contents, const Elf_Internal_Rela *relocs)
{
  bfd *abfd = sec->owner;
  Elf_Internal_Shdr *table = &elf_symtab_hdr (abfd);
  size_t count = table->sh_info;
  size_t bytes = count * sizeof (Elf_Internal_Sym);
  Elf_Internal_Sym *locals
      = (table->contents != NULL
	     ? xmemdup (table->contents, bytes, bytes)
	     : bfd_elf_get_elf_syms (abfd, table, count, 0, NULL, NULL, NULL));

  if (locals == NULL)
    return false;

  asection **sections = XNEWVEC (asection *, count);
  for (size_t i = 0; i < count; i++)
    {
      sections[i] = section_of_local (abfd, &locals[i]);
      if (sections[i]->sec_info_type == SEC_INFO_TYPE_MERGE
	  && ELF_ST_TYPE (locals[i].st_info) != STT_SECTION)
	locals[i].st_value = _bfd_merged_section_offset (
	    link_info.output_bfd, &sections[i],
	    elf_section_data (sections[i])->sec_info, locals[i].st_value);
    }

  bytes = sec->reloc_count * sizeof *relocs;
  Elf_Internal_Rela *copy = xmemdup (relocs, bytes, bytes);
  bool done = (get_elf_backend_data (abfd)->elf_backend_relocate_section (
      link_info.output_bfd, &link_info, abfd, sec, contents, copy, locals,
      sections));
  free (copy);
  free (sections);
  free (locals);
  return done;
}

/* The final link moves global symbols in merged sections only later.  */

static void
refuse_merged_global (const asection *sec, const Elf_Internal_Rela *reloc)
{
  size_t index
      = (ELF32_R_SYM (reloc->r_info) - elf_symtab_hdr (sec->owner).sh_info);

  if (index >= cr16_count_globals (sec->owner))
    return;

  const cr16_symbol *symbol = &elf_sym_hashes (sec->owner)[index]->root;
  if (cr16_defined_p (symbol)
      && symbol->u.def.section->sec_info_type == SEC_INFO_TYPE_MERGE)
    einfo (_("%F%P: %pB: --compress-data cannot refer to `%s', a global symbol"
	     " in a mergeable section\n"),
	     sec->owner, symbol->root.string);
}

static void
read_input (asection *sec, struct image *image, bool final)
{
  bfd_byte *contents = image->bytes + sec->output_offset;
  const Elf_Internal_Rela *relocs
      = _bfd_elf_link_read_relocs (sec->owner, sec, NULL, NULL, true);

  if (!bfd_get_section_contents (sec->owner, sec, contents, 0, sec->size)
      || (sec->reloc_count != 0
	  && (relocs == NULL || (final && !relocate (sec, contents, relocs)))))
    einfo (_("%F%P: %pB: cannot compress %pA: %E\n"), sec->owner, sec);

  for (size_t i = 0; relocs != NULL && i < sec->reloc_count; i++)
    {
      refuse_merged_global (sec, &relocs[i]);
      for (bfd_vma at = relocs[i].r_offset;
	   at < relocs[i].r_offset + 4 && at < sec->size; at++)
	image->relocated[sec->output_offset + at] = true;
    }
}

/* Earlier places with the same next MIN_MATCH bytes, counted from 1.  */

struct history
{
  uint32_t latest[HASH_SIZE];
  uint32_t before[MAX_DISTANCE + 1];
};

/* Return the hash of the bytes at AT, or -1 if no match can start there.  */

static int
hash_at (const struct image *image, size_t at)
{
  if (at + MIN_MATCH > image->size
      || memchr (image->relocated + at, true, MIN_MATCH) != NULL)
    return -1;
  return ((uint32_t) bfd_getl32 (image->bytes + at) * 2654435761u) >> 16;
}

static void
remember (struct history *history, const struct image *image, size_t at)
{
  int hash = hash_at (image, at);

  if (hash < 0)
    return;
  history->before[at & MAX_DISTANCE] = history->latest[hash];
  history->latest[hash] = at + 1;
}

/* Return the length of the best match for the bytes at AT.  */

static size_t
find_match (const struct history *history, const struct image *image,
	    size_t at, size_t *distance)
{
  int hash = hash_at (image, at);
  size_t place = hash < 0 ? 0 : history->latest[hash];
  size_t best = 0;

  for (int tries = 0; place-- != 0 && at - place <= MAX_DISTANCE
		      && tries < MAX_TRIES && best < MAX_MATCH;
       tries++)
    {
      size_t length = 0;

      while (length < MAX_MATCH && at + length < image->size
	     && !image->relocated[at + length]
	     && !image->relocated[place + length]
	     && image->bytes[at + length] == image->bytes[place + length])
	length++;
      if (length > best)
	{
	  best = length;
	  *distance = at - place;
	}
      place = history->before[place & MAX_DISTANCE];
    }
  return best;
}

/* Write the stream for IMAGE to OUT, and return its length.  */

static size_t
encode (const struct image *image, bfd_byte *out)
{
  struct history *history = XCNEW (struct history);
  bfd_byte *next = out;
  /* The count of the run of literals that is being written.  */
  bfd_byte *run = NULL;

  for (size_t at = 0; at < image->size;)
    {
      size_t distance = 0;
      size_t length = find_match (history, image, at, &distance);

      if (length >= MIN_MATCH)
	{
	  *next++ = 128 + length - MIN_MATCH;
	  bfd_putl16 (distance, next);
	  next += 2;
	  run = NULL;
	}
      else
	{
	  if (run == NULL || *run == MAX_LITERALS)
	    *(run = next++) = 0;
	  ++*run;
	  *next++ = image->bytes[at];
	  length = 1;
	}
      while (length-- != 0)
	remember (history, image, at++);
    }
  free (history);
  return next - out;
}

/* Return the length of the stream for the output section SEC.  Unless OUT is
   null, the layout is final, and the stream is written there.  */

size_t
cr16_pack (asection *sec, bfd_byte *out)
{
  struct image image = { sec->size, XCNEWVEC (bfd_byte, sec->size),
			 XCNEWVEC (bool, sec->size) };
  bfd_byte *stream = XNEWVEC (bfd_byte, 2 * sec->size);

  FOR_EACH_INPUT (input, sec)
    if (cr16_live_p (input) && (input->flags & SEC_HAS_CONTENTS) != 0)
      read_input (input, &image, out != NULL);

  size_t bytes = encode (&image, stream);
  if (out != NULL)
    memcpy (out, stream, bytes);
  free (stream);
  free (image.relocated);
  free (image.bytes);
  return bytes;
}

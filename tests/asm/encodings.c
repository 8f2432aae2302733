/* SPDX-License-Identifier: BSD-2-Clause */
/* Holds the assembler, the linker and the disassembler against crsim's decoder; encodings.sh runs
   it. It goes through every first word, every second word of an extended opcode, and edge values of
   the words that hold only a number.

   encodings binary          write the encodings
   encodings listing         turn objdump's listing of that, on standard input, into assembly
   encodings source WAY      write crsim's reading of them as assembly
   encodings check WAY FILE  check the image that came of either (the listing's way is "listed") */
#include "image.h"

#include <ctype.h>
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOP = 0x2C00, EXTERNAL_VALUE = -0x1234 };

/* How the numbers in operands are written, and for the last two whether the linker relaxes. */
enum way { LISTED, CONSTANT, FORWARD, RELOCATED, RELAXED, WAY_COUNT };
static const char *const way_names[WAY_COUNT] = { "listed", "constant", "forward", "relocated",
                                                  "relaxed" };

struct sample {
    uint16_t words[INSTRUCTION_MAX_WORDS];
    struct instruction instruction; /* as if at address 0 */
};

static enum way way;
static struct image image;
static uint32_t next_address;
static unsigned long checked;

/* crsim lets lprd and sprd name a register by its high half's number; the assembler does not. */
static bool takes_half_for_whole(const struct instruction *in)
{
    enum { DSR = 1, PSR = 9 };
    unsigned number = in->opcode == OP_LPR ? in->dest : in->source;

    return (in->opcode == OP_LPR || in->opcode == OP_SPR) && in->size == 4 && number % 2 != 0 &&
           number != DSR && number != PSR;
}

static void for_each_sample(void (*visit)(const struct sample *))
{
    static const uint16_t edges[] = { 0,      1,      9,      11,     0x7F,   0x80,  0xFF,
                                      0x1234, 0x7FFE, 0x8000, 0xA5C3, 0xFF80, 0xFFFF };
    enum { EDGE_COUNT = sizeof edges / sizeof *edges };

    for (unsigned first = 0; first <= UINT16_MAX; first++) {
        unsigned length = instruction_length((uint16_t)first);
        bool is_extended = first >= 0x10 && first < 0x20;
        unsigned count = length == 2 ? 1 : is_extended ? 0x10000 : EDGE_COUNT;

        if (length == 6 && !is_extended)
            count *= EDGE_COUNT;
        for (unsigned i = 0; i < count; i++) {
            struct sample sample = {
                .words = { (uint16_t)first, is_extended ? (uint16_t)i : edges[i % EDGE_COUNT],
                           edges[(is_extended ? i : i / EDGE_COUNT) % EDGE_COUNT] }
            };
            sample.instruction = decode(sample.words, 0);
            if (takes_half_for_whole(&sample.instruction))
                sample.instruction.opcode = OP_UNDEFINED;
            visit(&sample);
        }
    }
}

static bool is_branch(const struct instruction *in)
{
    return in->opcode >= OP_BCOND && in->opcode <= OP_BAL;
}

static bool has_alu_immediate(const struct instruction *in)
{
    return in->has_immediate && in->opcode <= OP_MUL;
}

/* Whether the assembler offers the encoding.  It refuses a byte immediate that needs more than a
   byte, and an indexed address on which the sources disagree. */
static bool is_offered(const struct sample *sample)
{
    const struct instruction *in = &sample->instruction;

    if (has_alu_immediate(in) && in->size == 1 && in->length == 4)
        return sample->words[1] <= 0xFF || sample->words[1] >= 0xFF80;
    if (in->mode == MODE_INDEX_ABSOLUTE)
        return (sample->words[0] & 0xF) != 0xF;
    return in->opcode != OP_UNDEFINED;
}

static bool takes_part(const struct sample *sample)
{
    const struct instruction *in = &sample->instruction;

    if (!is_offered(sample))
        return false;
    if (way < RELOCATED)
        return true;
    return has_alu_immediate(in) || in->opcode == OP_BCOND || in->opcode == OP_BAL ||
           (in->mode != MODE_NONE && in->displacement < CODE_SPACE_BYTES);
}

/* What follows an undefined word is read as instructions, which must not reach the next slot. */
static unsigned slot_bytes(const struct sample *sample)
{
    return sample->instruction.opcode == OP_UNDEFINED ? 10 : sample->instruction.length;
}

static void write_binary(const struct sample *sample)
{
    unsigned length = instruction_length(sample->words[0]);

    for (unsigned i = 0; i < slot_bytes(sample) / 2; i++) {
        unsigned word = i < INSTRUCTION_MAX_WORDS && 2 * i < length ? sample->words[i] : NOP;
        putchar((int)(word & 0xFF));
        putchar((int)(word >> 8));
    }
}

/* Write `text`, whose last operand is a branch's target, with `target` in its place. */
static void write_branch(const char *text, const char *target, int32_t offset)
{
    const char *number = strstr(text, "0x");
    const char *suffix = strchr(number, ':');

    printf("%.*s%s%+" PRId32 "%s\n", (int)(number - text), text, target, offset,
           suffix ? suffix : "");
}

static void convert_listing(const struct sample *sample)
{
    const struct instruction *in = &sample->instruction;
    char line[200];
    char *text = nullptr;

    while (fgets(line, sizeof line, stdin) &&
           !(strtoul(line, &text, 16) == next_address && *text == ':'))
        text = nullptr;
    if (!text)
        errx(1, "the listing has no line for 0x%" PRIx32, next_address);
    text[strcspn(text, "\n")] = '\0';
    text += 2;

    if ((in->opcode == OP_UNDEFINED) != (*text == '.'))
        errx(1, "%04x %04x is '%s' to crsim but '%s' to objdump", sample->words[0],
             sample->words[1], instruction_text(in).text, text);
    if (is_offered(sample) && is_branch(in))
        write_branch(text, ".", (int32_t)(strtoul(strstr(text, "0x"), nullptr, 16) - next_address));
    else if (is_offered(sample))
        puts(text);
    next_address += slot_bytes(sample);
}

static bool starts_number(const char *at)
{
    return strchr(" $,]", at[-1]) && (isdigit((unsigned char)*at) || *at == '-');
}

/* crsim's targets wrap around the code space. */
static int32_t distance_from_zero(const struct instruction *in)
{
    return (int32_t)in->target - (in->target < CODE_SPACE_BYTES / 2 ? 0 : CODE_SPACE_BYTES);
}

static void write_source(const struct sample *sample)
{
    const struct instruction *in = &sample->instruction;
    struct instruction_text text = instruction_text(in);
    const char *last_number = text.text;

    if (!takes_part(sample))
        return;
    if (is_branch(in)) {
        if (way >= RELOCATED)
            write_branch(text.text, "external", (int32_t)in->target - EXTERNAL_VALUE);
        else
            write_branch(text.text, way == FORWARD ? ".+later" : ".", distance_from_zero(in));
        return;
    }

    for (const char *at = text.text + 1; *at; at++)
        last_number = starts_number(at) ? at : last_number;
    for (const char *at = text.text; *at; at++) {
        if (way == FORWARD && at > text.text && starts_number(at))
            fputs("later+", stdout);
        else if (way >= RELOCATED && at == last_number)
            printf("external%+d+", -EXTERNAL_VALUE);
        putchar(*at);
        if (*at == '(' && in->mode == MODE_REGISTER && in->base >= GPR_R12 && at > last_number &&
            !memchr(last_number, ',', (size_t)(at - last_number))) {
            int length = (int)strcspn(at + 1, ")");
            printf("%.*s_L", length, at + 1);
            at += length;
        }
    }
    putchar('\n');
}

/* What an instruction at `address` does, leaving out how it is encoded. */
static struct instruction_text meaning(struct instruction in, uint32_t address)
{
    if (way < RELOCATED && is_branch(&in))
        in.target = (in.target - address) % CODE_SPACE_BYTES;
    if (has_alu_immediate(&in) && in.size < 4)
        in.immediate &= (1U << 8 * in.size) - 1;
    return instruction_text(&in);
}

static bool has_right_length(const struct instruction *found, const struct instruction *wanted)
{
    if (way == LISTED)
        return found->length == wanted->length;
    /* crsim names the link register of "jal", which asks for the long form. */
    if (wanted->opcode == OP_JAL)
        return found->length == 4;
    /* Every encoding is a sample, so never longer than the sample means the shortest there is.
       The linker has no relocation for a displacement that must be zero. */
    return way == RELOCATED || found->length <= wanted->length ||
           (way == RELAXED &&
            (is_branch(wanted) || (wanted->mode != MODE_NONE && wanted->displacement == 0)));
}

static void check_sample(const struct sample *sample)
{
    const struct instruction *wanted = &sample->instruction;

    if (!takes_part(sample))
        return;

    struct instruction found = image_decode(&image, next_address);
    if (strcmp(meaning(found, next_address).text, meaning(*wanted, 0).text) != 0 ||
        found.mode != wanted->mode || !has_right_length(&found, wanted))
        errx(1, "%s: '%s' (%d bytes) became '%s' (%d bytes) at 0x%" PRIx32, way_names[way],
             instruction_text(wanted).text, wanted->length, instruction_text(&found).text,
             found.length, next_address);
    next_address += found.length;
    checked++;
}

int main(int argc, char **argv)
{
    const char *action = argc > 1 ? argv[1] : "";

    while (argc > 2 && strcmp(argv[2], way_names[way]) != 0)
        if (++way == WAY_COUNT)
            errx(2, "unknown way %s", argv[2]);

    if (strcmp(action, "binary") == 0) {
        for_each_sample(write_binary);
    } else if (strcmp(action, "listing") == 0) {
        for_each_sample(convert_listing);
    } else if (strcmp(action, "source") == 0) {
        for_each_sample(write_source);
        puts(".set later, 0");
    } else if (strcmp(action, "check") == 0 && argc == 4) {
        image = image_read(argv[3]);
        next_address = IMAGE_BASE;
        for_each_sample(check_sample);
        if (next_address - IMAGE_BASE != image.size)
            errx(1, "%s has the wrong size", argv[3]);
        printf("%s: %lu instructions\n", way_names[way], checked);
    } else {
        errx(2, "see the top of encodings.c for its usage");
    }
    return 0;
}

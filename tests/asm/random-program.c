/* SPDX-License-Identifier: BSD-2-Clause */
/* A seeded tangle of branches, addresses, tables and padding, for random-programs.sh.

   random-program SEED ITEMS FILE    write file number 0 or 1 of the program
   random-program SEED ITEMS check IMAGE    check its image; standard input is "nm -n -S" of it

   Item N has the label iN.  An item means what it says of its labels, wherever they end up. */
#include "image.h"

#include "../common/allocate.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SECTION_ITEMS = 60, FILE_COUNT = 2 };

enum kind {
    BRANCH,
    CALL,
    LOAD,
    LOAD_FIXED,
    POINTER,
    CODE_POINTER,
    SPACE,
    /* These refer to a nearby item of their own section. */
    LOCAL_BRANCH,
    SKIP_IF_ZERO,
    TABLE_ENTRY,
    LEB128,
    /* Only some sections have these, so that others are free to shrink. */
    ALIGN,
    DISTANCE_OPERAND,
    ADDEND,
    KIND_COUNT
};

struct item {
    enum kind kind;
    unsigned target;
    uint32_t number;
    uint32_t address, size;
};

static struct item *items;
static unsigned item_count;

static unsigned pick(unsigned limit)
{
    return (unsigned)(lrand48() % limit);
}

static void invent_item(unsigned n, unsigned kinds)
{
    /* Either side of where a short form ends. */
    static const uint32_t fixed[] = { 0, 0xEFFFF, 0xF0000, 0xFEFFFF, 0xFF0000, 0xFFFFFF };
    struct item *item = &items[n];
    unsigned first = n - n % SECTION_ITEMS;
    unsigned last = first + SECTION_ITEMS - 1;

    item->kind = n == last ? BRANCH : (enum kind)pick(kinds);
    item->target = pick(2) ? pick(item_count) : (n + pick(200)) % item_count;
    if (item->kind >= LOCAL_BRANCH)
        item->target = first + pick(SECTION_ITEMS);
    item->number = item->kind == LOAD_FIXED ? fixed[pick(sizeof fixed / sizeof *fixed)]
                   : item->kind == ALIGN    ? 4U << pick(3)
                   : pick(300)              ? 2 + 2 * pick(12)
                                            : 2 + 2 * pick(20000);
}

static void invent_program(void)
{
    static const unsigned kinds[] = { ALIGN, ALIGN + 1, ALIGN + 1, KIND_COUNT };
    unsigned section_kinds = 0;

    for (unsigned n = 0; n < item_count; n++) {
        if (n % SECTION_ITEMS == 0)
            section_kinds = kinds[pick(sizeof kinds / sizeof *kinds)];
        invent_item(n, section_kinds);
    }
}

static void write_item(unsigned n)
{
    const struct item *item = &items[n];
    unsigned to = item->target;

    if (item->kind == ALIGN)
        printf("\t.align %" PRIu32 "\n", item->number);
    printf("\t.globl i%u\ni%u:\t", n, n);
    switch (item->kind) {
    case BRANCH:
    case LOCAL_BRANCH:
        printf("bne i%u\n", to);
        break;
    case CALL:
        printf("bal (ra), i%u\n", to);
        break;
    case LOAD:
        printf("loadw i%u, r0\n", to);
        break;
    case LOAD_FIXED:
        printf("sbitb $3, zero+%" PRIu32 "\n", item->number);
        break;
    case POINTER:
        printf("movd $i%u, (r1,r0)\n", to);
        break;
    case CODE_POINTER:
        printf("cmpd $i%u@c, (r1,r0)\n", to);
        break;
    case SPACE:
        printf("nop; .space %" PRIu32 "\n", item->number);
        break;
    case SKIP_IF_ZERO:
        printf("beq0w r0, 1f; movd $zero, (r1,r0); 1: nop\n");
        break;
    case TABLE_ENTRY:
        printf(".long (i%u-i%u)/2\n", to, n);
        break;
    case LEB128:
        printf("br i0; 1: nop; .pushsection .data; d%u: .uleb128 1b-i%u; .popsection\n", n, n);
        break;
    case DISTANCE_OPERAND:
        printf("movd $i%u-i%u, (r1,r0)\n", to, n);
        break;
    case ADDEND:
        printf("movd $1f+6, (r1,r0); 1: movd $zero, (r1,r0)\n");
        break;
    default:
        printf("nop\n");
        break;
    }
    printf("\t.size i%u, .-i%u\n", n, n);
}

static void write_file(unsigned file)
{
    for (unsigned n = 0; n < item_count; n++) {
        if (n / SECTION_ITEMS % FILE_COUNT != file)
            continue;
        if (n % SECTION_ITEMS == 0)
            printf("\t.section .text.%u, \"ax\"\n", n / SECTION_ITEMS / FILE_COUNT);
        write_item(n);
    }
}

/* The address of each item, and of its datum if it has one. */
static uint32_t *read_symbols(void)
{
    uint32_t *data = allocate(item_count, sizeof *data);
    char line[100];

    while (fgets(line, sizeof line, stdin)) {
        char *rest = nullptr;
        uint32_t address = (uint32_t)strtoul(line, &rest, 16);
        const char *name = strrchr(line, ' ') + 1;
        unsigned long n = strtoul(name + 1, nullptr, 10);

        if (*name == 'd' && n < item_count)
            data[n] = address;
        if (*name == 'i' && n < item_count) {
            items[n].address = address;
            items[n].size = (uint32_t)strtoul(rest, nullptr, 16);
        }
    }
    return data;
}

static bool item_is_right(const struct image *image, const struct item *item, uint32_t datum)
{
    struct instruction in = image_decode(image, item->address);
    struct instruction second = image_decode(image, item->address + in.length);
    uint32_t target = items[item->target].address;
    bool is_whole = item->size == in.length;

    switch (item->kind) {
    case BRANCH:
    case LOCAL_BRANCH:
        return is_whole && in.opcode == OP_BCOND && in.condition == COND_NE && in.target == target;
    case CALL:
        return is_whole && in.opcode == OP_BAL && in.target == target;
    case LOAD:
        return is_whole && in.opcode == OP_LOAD && in.displacement == target;
    case LOAD_FIXED:
        return is_whole && in.opcode == OP_SBIT && in.immediate == 3 &&
               in.displacement == item->number;
    case POINTER:
        return is_whole && in.opcode == OP_MOV && in.immediate == target;
    case CODE_POINTER:
        return is_whole && in.opcode == OP_CMP && in.immediate == target / 2;
    case SPACE:
        return item->size == 2 + item->number;
    case SKIP_IF_ZERO:
        return in.opcode == OP_BEQ0 && in.target == item->address + 2 + second.length &&
               item->size == 4U + second.length;
    case TABLE_ENTRY:
        return 2 * image_number(image, item->address, 4) == target - item->address;
    case LEB128:
        return (image_number(image, datum, 1) & 0x7F) == in.length && in.target == items->address;
    case DISTANCE_OPERAND:
        return is_whole && in.immediate == target - item->address;
    case ADDEND:
        return in.immediate == item->address + item->size && second.length == 6;
    default:
        return item->address % item->number == 0 && item->size == 2;
    }
}

/* Between the items of a section there is nothing but the nops that alignment needs. */
static bool follows_closely(const struct image *image, const struct item *item)
{
    uint32_t end = item[-1].address + item[-1].size;

    if (item->address - end >= (item->kind == ALIGN ? item->number : 1))
        return false;
    for (; end < item->address; end += 2)
        if (image_number(image, end, 2) != 0x2C00)
            return false;
    return true;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        errx(2, "see the top of random-program.c for its usage");
    srand48(strtol(argv[1], nullptr, 10));
    item_count = (unsigned)strtoul(argv[2], nullptr, 10) / SECTION_ITEMS * SECTION_ITEMS;
    items = allocate(item_count, sizeof *items);
    invent_program();
    if (argc == 4) {
        write_file((unsigned)strtoul(argv[3], nullptr, 10));
        return 0;
    }

    struct image image = image_read(argv[4]);
    uint32_t *data = read_symbols();
    for (unsigned n = 0; n < item_count; n++)
        if (!item_is_right(&image, &items[n], data[n]) ||
            (n % SECTION_ITEMS != 0 && !follows_closely(&image, &items[n])))
            errx(1, "seed %s: i%u at 0x%" PRIx32 " is wrong", argv[1], n, items[n].address);
    free(data);
    return 0;
}

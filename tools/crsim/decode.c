/* SPDX-License-Identifier: BSD-2-Clause */
#include "decode.h"

static const struct instruction undefined = { .opcode = OP_UNDEFINED };

/* Nibble 0 is the lowest. */
static uint8_t nibble(uint16_t word, unsigned number)
{
    return word >> (4 * number) & 0xF;
}

static uint32_t sign_extend(uint32_t value, unsigned bits)
{
    uint32_t sign = 1U << (bits - 1);
    return ((value & (2 * sign - 1)) ^ sign) - sign;
}

static struct instruction with_registers(enum opcode opcode, unsigned size, uint16_t word)
{
    return (struct instruction){
        .opcode = opcode, .size = size, .source = nibble(word, 1), .dest = nibble(word, 0)
    };
}

static struct instruction with_immediate(enum opcode opcode, unsigned size, uint32_t immediate,
                                         uint8_t dest)
{
    return (struct instruction){
        .opcode = opcode, .size = size, .has_immediate = true, .immediate = immediate, .dest = dest
    };
}

enum { IMM4_MINUS_ONE = 9, IMM4_ESCAPE = 11 };

/* Bit 8 chooses between a register and a 4-bit or 16-bit immediate. */
static struct instruction arithmetic(enum opcode opcode, unsigned size, const uint16_t *words)
{
    uint32_t immediate = nibble(words[0], 1);

    if (words[0] & 0x100)
        return with_registers(opcode, size, words[0]);
    if (immediate == IMM4_ESCAPE)
        immediate = sign_extend(words[1], 16);
    else if (immediate == IMM4_MINUS_ONE)
        immediate = UINT32_MAX;
    return with_immediate(opcode, size, immediate, nibble(words[0], 0));
}

static struct instruction shift_by_immediate(enum opcode opcode, unsigned size, unsigned bits,
                                             uint16_t word)
{
    /* lsh shifts right only, so its count has no sign bit of its own. */
    uint32_t sign = opcode == OP_LSH ? 1U << (bits - 1) : 0;
    return with_immediate(opcode, size, sign_extend(word >> 4 | sign, bits), nibble(word, 0));
}

/* The long displacements keep their sign in bit 0. */
static uint32_t long_displacement(uint32_t field, unsigned bits)
{
    return (field & ~1U) - ((field & 1) << bits);
}

static struct instruction branch(unsigned condition, uint32_t displacement)
{
    if (condition > COND_ALWAYS)
        return undefined;
    return (
        struct instruction){ .opcode = OP_BCOND, .condition = condition, .target = displacement };
}

static uint32_t field20(const uint16_t *words)
{
    return (uint32_t)nibble(words[0], 0) << 16 | words[1];
}

static uint32_t long_field20(const uint16_t *words)
{
    return (uint32_t)nibble(words[1], 2) << 16 | words[2];
}

static uint32_t long_field24(const uint16_t *words)
{
    return (uint32_t)nibble(words[1], 0) << 20 | long_field20(words);
}

/* What a memory instruction does, apart from its address. */
struct access {
    enum opcode opcode;
    uint8_t size;
    bool has_immediate;
};

/* Loads and stores come in groups of four, with the immediate store first. */
static struct access transfer(bool is_store, unsigned member)
{
    static const uint8_t sizes[] = { 0, 1, 4, 2 };
    if (member == 0)
        return (struct access){ OP_STOR, is_store ? 2 : 1, true };
    return (struct access){ is_store ? OP_STOR : OP_LOAD, sizes[member], false };
}

static struct access bit_access(unsigned member, unsigned size)
{
    return (struct access){ (enum opcode)(OP_CBIT + member), size, true };
}

static struct instruction memory(struct access access, uint8_t operand, enum address_mode mode,
                                 uint8_t base, uint32_t displacement)
{
    struct instruction result = { .opcode = access.opcode,
                                  .size = access.size,
                                  .has_immediate = access.has_immediate,
                                  .mode = mode,
                                  .displacement = displacement };
    static const uint8_t indexed_pairs[] = { 0, 2, 4, 6, 8, 10, 3, 5 };

    if (access.opcode >= OP_CBIT && operand >= 8 * access.size)
        return undefined;
    if (access.has_immediate)
        result.immediate = operand;
    else if (access.opcode == OP_LOAD)
        result.dest = operand;
    else
        result.source = operand;

    if (mode == MODE_INDEX_PAIR) {
        result.index = GPR_R12 + (base >> 3);
        result.base = indexed_pairs[base & 7];
    } else if (mode == MODE_INDEX_ABSOLUTE) {
        result.index = GPR_R12 + base;
    } else {
        result.base = base;
    }
    return result;
}

static struct instruction absolute20(struct access access, uint8_t operand, const uint16_t *words)
{
    uint32_t address = field20(words);
    return memory(access, operand, MODE_ABSOLUTE, 0,
                  address >= 0xF0000 ? address | 0xF00000 : address);
}

static struct instruction index_absolute(struct access access, const uint16_t *words)
{
    return memory(access, nibble(words[0], 1), MODE_INDEX_ABSOLUTE, words[0] >> 8 & 1,
                  field20(words));
}

static struct instruction index14(struct access access, const uint16_t *words)
{
    uint32_t displacement = (words[1] & 0x3F0FU) | (words[0] & 0x30U) | (words[1] >> 8 & 0xC0U);
    return memory(access, nibble(words[1], 1), MODE_INDEX_PAIR, nibble(words[0], 0), displacement);
}

static struct instruction pair_relative(struct access access, uint16_t word, uint32_t displacement)
{
    return memory(access, nibble(word, 1), MODE_PAIR, nibble(word, 0), displacement);
}

/* Six bytes: the low two bits of the second word's top nibble give the mode. */
static struct instruction long_memory(struct access access, const uint16_t *words, bool negative)
{
    static const enum address_mode modes[] = { MODE_REGISTER, MODE_PAIR, MODE_INDEX_PAIR,
                                               MODE_ABSOLUTE };
    unsigned form = nibble(words[1], 3) & 3;
    uint8_t operand = nibble(words[1], 1);

    if (negative && (form > 1 || access.has_immediate))
        return undefined;
    if (modes[form] == MODE_ABSOLUTE)
        return memory(access, operand, MODE_ABSOLUTE, 0, long_field24(words));
    return memory(access, operand, modes[form], nibble(words[1], 0),
                  long_field20(words) - (negative ? 1U << 20 : 0));
}

static struct instruction decode_0010(const uint16_t *words)
{
    unsigned group = words[1] >> 14;
    uint32_t displacement = long_displacement(long_field24(words), 24);

    if (group > 0)
        return long_memory(bit_access(group - 1, 1 + (words[0] & 1)), words, false);
    if (words[0] == 0x10 && nibble(words[1], 3) == 0)
        return branch(nibble(words[1], 1), displacement);
    if (words[0] == 0x10 && nibble(words[1], 3) == 2)
        return (struct instruction){ .opcode = OP_BAL,
                                     .dest = nibble(words[1], 1),
                                     .target = displacement };
    return undefined;
}

static struct instruction decode_0014(uint16_t word)
{
    static const uint8_t opcodes[16] = { OP_LPR, OP_LPR, OP_SPR, OP_SPR,  [8] = OP_JAL, OP_OR,
                                         OP_XOR, OP_AND, OP_SUB, OP_MACQ, OP_MACU,      OP_MACS };
    struct instruction result = with_registers(opcodes[nibble(word, 3)], 4, word);

    if (result.opcode >= OP_MACQ && result.opcode <= OP_MACS) {
        result.size = 2;
        result.source2 = nibble(word, 0);
        result.dest = nibble(word, 2);
        return result;
    }
    if (nibble(word, 2) != 0)
        return undefined;
    if (result.opcode == OP_LPR || result.opcode == OP_SPR)
        result.size = nibble(word, 3) & 1 ? 4 : 2;
    if (result.opcode == OP_LPR) {
        result.source = nibble(word, 0);
        result.dest = nibble(word, 1);
    }
    return result;
}

static struct instruction decode_001x(const uint16_t *words)
{
    switch (nibble(words[0], 0)) {
    case 0:
    case 1:
        return decode_0010(words);
    case 2:
    case 3:
    case 8:
    case 9:
        return long_memory(transfer(words[0] & 1, words[1] >> 14), words, words[0] & 8);
    case 4:
        return decode_0014(words[1]);
    default:
        return undefined;
    }
}

static struct instruction decode_00xx(const uint16_t *words)
{
    static const uint8_t plain[16] = { [3] = OP_RETX, OP_DI,          OP_EI,   OP_WAIT,
                                       OP_EIWAIT,     [10] = OP_CINV, OP_CINV, OP_CINV,
                                       OP_CINV,       OP_CINV,        OP_CINV };
    static const uint8_t with_imm32[16] = { [2] = OP_ADD, OP_SUB, OP_AND,      OP_OR,
                                            OP_XOR,       OP_MOV, [9] = OP_CMP };
    uint8_t low = nibble(words[0], 0);

    switch (nibble(words[0], 1)) {
    case 0x0:
        return (struct instruction){ .opcode = plain[low], .immediate = low };
    case 0x1:
        return decode_001x(words);
    case 0xA:
    case 0xB:
        return (struct instruction){ .opcode = words[0] & 0x10 ? OP_STORM : OP_LOADM,
                                     .size = low & 8 ? 4 : 2,
                                     .count = (low & 7) + 1 };
    case 0xC:
        return with_immediate(OP_EXCP, 0, low, 0);
    case 0xD:
        return (struct instruction){ .opcode = OP_JAL, .size = 4, .source = low, .dest = GPR_RA };
    default:
        return with_immediate(with_imm32[nibble(words[0], 1)], 4,
                              (uint32_t)words[1] << 16 | words[2], low);
    }
}

static struct instruction decode_0xxx(const uint16_t *words)
{
    uint16_t word = words[0];
    uint8_t low = nibble(word, 0);
    uint8_t high = nibble(word, 1);

    switch (nibble(word, 2)) {
    case 0x0:
        return decode_00xx(words);
    case 0x1:
    case 0x2:
    case 0x3:
        return (struct instruction){ .opcode = OP_PUSH + nibble(word, 2) - 1,
                                     .source = low,
                                     .count = (high & 7) + 1,
                                     .with_ra = high >> 3 };
    case 0x4:
        return with_immediate(OP_ADD, 4, field20(words), high);
    case 0x5:
        return with_immediate(OP_MOV, 4, field20(words), high);
    case 0x6:
        return with_immediate(OP_TBIT_REGISTER, 2, high, low);
    case 0x7:
        return with_registers(OP_TBIT_REGISTER, 2, word);
    case 0x8:
        if (high >= COND_ALWAYS)
            return undefined;
        return (
            struct instruction){ .opcode = OP_SCOND, .size = 2, .condition = high, .dest = low };
    case 0x9:
        return high & 8 ? shift_by_immediate(OP_LSH, 1, 4, word) : undefined;
    case 0xA:
        if (high > COND_ALWAYS)
            return (struct instruction){ .opcode = OP_JUSR, .size = 4, .source = low };
        return (
            struct instruction){ .opcode = OP_JCOND, .size = 4, .condition = high, .source = low };
    case 0xB:
        return with_registers(OP_MULS, 1, word);
    default:
        return (struct instruction){ .opcode = word & 0x100 ? OP_BNE0 : OP_BEQ0,
                                     .size = word & 0x200 ? 2 : 1,
                                     .source = low,
                                     .target = 2U * (high + 1) };
    }
}

static struct instruction decode_shift(uint16_t word)
{
    switch (nibble(word, 2)) {
    case 0x0:
        return shift_by_immediate(OP_ASHU, 1, 4, word);
    case 0x1:
        return with_registers(OP_ASHU, 1, word);
    case 0x2:
    case 0x3:
        return shift_by_immediate(OP_ASHU, 2, 5, word);
    case 0x4:
        return with_registers(OP_LSH, 1, word);
    case 0x5:
        return with_registers(OP_ASHU, 2, word);
    case 0x6:
        return with_registers(OP_LSH, 2, word);
    case 0x7:
        return with_registers(OP_LSH, 4, word);
    case 0x8:
        return with_registers(OP_ASHU, 4, word);
    case 0x9:
        return shift_by_immediate(OP_LSH, 2, 5, word);
    case 0xA:
    case 0xB:
        return shift_by_immediate(OP_LSH, 4, 6, word);
    default:
        return shift_by_immediate(OP_ASHU, 4, 6, word);
    }
}

/* 0x68-0x7F: eight first bytes each for cbit, sbit and tbit.  Byte forms use bit 7 as opcode. */
static struct instruction decode_bit(const uint16_t *words)
{
    uint16_t word = words[0];
    unsigned member = ((word >> 8) - 0x68U) >> 3;
    struct access byte = bit_access(member, 1);
    struct access wide = bit_access(member, 2);
    uint8_t byte_bit = nibble(word, 1) & 7;

    switch (word >> 8 & 7) {
    case 0:
        return memory(byte, byte_bit, MODE_INDEX_ABSOLUTE, word >> 7 & 1, field20(words));
    case 1:
        return pair_relative(wide, word, words[1]);
    case 2:
        if (word & 0x80)
            return index14(word & 0x40 ? wide : byte, words);
        return pair_relative(byte, word, 0);
    case 3:
        if (word & 0x80)
            return absolute20(byte, byte_bit, words);
        return pair_relative(byte, word, words[1]);
    case 6:
        return pair_relative(wide, word, 0);
    case 7:
        return absolute20(wide, nibble(word, 1), words);
    default:
        return index_absolute(wide, words);
    }
}

/* 0x50-0x67. */
static struct instruction decode_move_group(const uint16_t *words)
{
    unsigned first = words[0] >> 8;
    unsigned size = first & 2 ? 2 : 1;

    switch (first & ~3U) {
    case 0x50:
        return arithmetic(OP_CMP, size, words);
    case 0x54:
        return arithmetic(first & 2 ? OP_CMP : OP_MOV, 4, words);
    case 0x58:
        return arithmetic(OP_MOV, size, words);
    case 0x5C:
        return with_registers(first & 1 ? OP_MOVZ : OP_MOVX, size, words[0]);
    case 0x60:
        if (first & 2)
            return with_registers(first & 1 ? OP_MULU : OP_MULS, 2, words[0]);
        return arithmetic(OP_ADD, 4, words);
    default:
        return arithmetic(OP_MUL, size, words);
    }
}

/* 0x8xxx and 0xCxxx: loads and stores with a 20-bit or 14-bit field, and immediate stores. */
static struct instruction decode_medium_transfer(const uint16_t *words)
{
    static const uint8_t absolute_members[] = { 2, 1, 3 };
    uint16_t word = words[0];
    bool is_store = word & 0x4000;
    unsigned form = nibble(word, 2);

    switch (form) {
    case 0x0:
        if (!is_store)
            return undefined;
        return (struct instruction){ .opcode = OP_BAL,
                                     .dest = GPR_RA,
                                     .target =
                                         long_displacement((word & 0xFFU) << 16 | words[1], 24) };
    case 0x1:
        return absolute20(transfer(is_store, 0), nibble(word, 1), words);
    case 0x2:
        return pair_relative(transfer(is_store, 0), word, 0);
    case 0x3:
        return pair_relative(transfer(is_store, 0), word, words[1]);
    case 0x4:
    case 0x5:
        return index_absolute(transfer(is_store, 0), words);
    case 0x6:
        return index14(transfer(is_store, word >> 6 & 3), words);
    case 0x7:
    case 0x8:
    case 0x9:
        return absolute20(transfer(is_store, absolute_members[form - 7]), nibble(word, 1), words);
    default:
        return index_absolute(transfer(is_store, (form - 8) / 2), words);
    }
}

enum { DISP4_INDEX = 14, DISP4_ESCAPE = 15 };

static struct instruction decode_short_transfer(const uint16_t *words)
{
    uint16_t word = words[0];
    struct access access = transfer(word & 0x4000, 4U - (nibble(word, 3) & 3));
    unsigned field = nibble(word, 2);

    if (word == 0xFFFF) /* erased flash */
        return undefined;
    if (field == DISP4_ESCAPE)
        return pair_relative(access, word, words[1]);
    if (field == DISP4_INDEX)
        return memory(access, nibble(word, 1), MODE_INDEX_PAIR, nibble(word, 0), 0);
    return pair_relative(access, word, access.size == 1 ? field : 2 * field);
}

static bool is_medium_branch(uint16_t word)
{
    return (word & 0xFF0F) == 0x1800;
}

static struct instruction decode_fields(const uint16_t *words)
{
    uint16_t word = words[0];
    unsigned first = word >> 8;

    if (first < 0x10)
        return decode_0xxx(words);
    if (is_medium_branch(word))
        return branch(nibble(word, 1), long_displacement(words[1], 16));
    if (first < 0x20)
        return branch(nibble(word, 1), 2 * sign_extend(nibble(word, 2) << 4 | nibble(word, 0), 8));
    if (first < 0x40)
        return arithmetic((enum opcode)(OP_AND + (first - 0x20) / 4), first & 2 ? 2 : 1, words);
    if (first < 0x50)
        return decode_shift(word);
    if (first < 0x68)
        return decode_move_group(words);
    if (first < 0x80)
        return decode_bit(words);
    return first & 0x30 ? decode_short_transfer(words) : decode_medium_transfer(words);
}

static unsigned length_of_00xx(uint16_t word)
{
    if (word == 0x14)
        return 4;
    if (nibble(word, 1) == 1)
        return word <= 0x13 || word == 0x18 || word == 0x19 ? 6 : 2;
    return (word >= 0x20 && word < 0x80) || nibble(word, 1) == 9 ? 6 : 2;
}

static bool has_second_word(uint16_t word)
{
    unsigned first = word >> 8;

    if (first < 0x20)
        return first == 0x04 || first == 0x05 || is_medium_branch(word);
    if (first < 0x68) {
        bool has_imm4 = !(first & 1) && (first < 0x40 || first >= 0x50) && first != 0x5C &&
                        first != 0x5E && first != 0x62;
        return has_imm4 && nibble(word, 1) == IMM4_ESCAPE;
    }
    if (first < 0x80)
        return (first & 7) == 2 ? word & 0x80 : (first & 7) != 6;
    if (first & 0x30)
        return nibble(word, 2) == DISP4_ESCAPE && word != 0xFFFF;
    return first != 0x80 && nibble(word, 2) != 2;
}

unsigned instruction_length(uint16_t first_word)
{
    if (first_word < 0x100)
        return length_of_00xx(first_word);
    return has_second_word(first_word) ? 4 : 2;
}

struct instruction decode(const uint16_t words[INSTRUCTION_MAX_WORDS], uint32_t address)
{
    struct instruction result = decode_fields(words);

    result.length = instruction_length(words[0]);
    if (result.opcode >= OP_BCOND && result.opcode <= OP_BAL)
        result.target = (address + result.target) % CODE_SPACE_BYTES;
    return result;
}

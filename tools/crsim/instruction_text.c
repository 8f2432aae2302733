/* SPDX-License-Identifier: BSD-2-Clause */
#include "decode.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* In a pattern, % and a letter stand for a field; see append_field. */
static const char *const patterns[OPCODE_COUNT] = {
    [OP_UNDEFINED] = "(undefined)",
    [OP_AND] = "and%z %s,%d",
    [OP_OR] = "or%z %s,%d",
    [OP_XOR] = "xor%z %s,%d",
    [OP_ADDU] = "addu%z %s,%d",
    [OP_ADD] = "add%z %s,%d",
    [OP_ADDC] = "addc%z %s,%d",
    [OP_SUB] = "sub%z %s,%d",
    [OP_SUBC] = "subc%z %s,%d",
    [OP_CMP] = "cmp%z %s,%d",
    [OP_MOV] = "mov%z %s,%d",
    [OP_MUL] = "mul%z %s,%d",
    [OP_ASHU] = "ashu%z %b,%d",
    [OP_LSH] = "lsh%z %b,%d",
    [OP_MOVX] = "movx%z %s,%w",
    [OP_MOVZ] = "movz%z %s,%w",
    [OP_MULS] = "muls%z %s,%w",
    [OP_MULU] = "mulu%z %s,%w",
    [OP_MACQ] = "macqw %s,%2,%D",
    [OP_MACU] = "macuw %s,%2,%D",
    [OP_MACS] = "macsw %s,%2,%D",
    [OP_TBIT_REGISTER] = "tbit %s,%d",
    [OP_SCOND] = "s%c %d",
    [OP_LOAD] = "load%z %m,%d",
    [OP_STOR] = "stor%z %s,%m",
    [OP_CBIT] = "cbit%z %s,%m",
    [OP_SBIT] = "sbit%z %s,%m",
    [OP_TBIT] = "tbit%z %s,%m",
    [OP_PUSH] = "push %n,%s%r",
    [OP_POP] = "pop %n,%s%r",
    [OP_POPRET] = "popret %n,%s%r",
    [OP_LOADM] = "loadm%P %n",
    [OP_STORM] = "storm%P %n",
    [OP_BCOND] = "b%c %t",
    [OP_BEQ0] = "beq0%z %s,%t",
    [OP_BNE0] = "bne0%z %s,%t",
    [OP_BAL] = "bal %D,%t",
    [OP_JCOND] = "j%c %s",
    [OP_JAL] = "jal %D,%s",
    [OP_JUSR] = "jusr %s",
    [OP_LPR] = "lpr%L %s,%p",
    [OP_SPR] = "spr%L %q,%d",
    [OP_EXCP] = "excp %v",
    [OP_RETX] = "retx",
    [OP_DI] = "di",
    [OP_EI] = "ei",
    [OP_WAIT] = "wait",
    [OP_EIWAIT] = "eiwait",
    [OP_CINV] = "cinv[%i]",
};

[[gnu::format(printf, 2, 3)]] static void append(struct instruction_text *out, const char *format,
                                                 ...)
{
    size_t length = strlen(out->text);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(out->text + length, sizeof out->text - length, format, arguments);
    va_end(arguments);
}

static void append_register(struct instruction_text *out, unsigned number, bool is_pair)
{
    static const char *const wide[] = { "r12", "r13", "ra", "sp" };

    if (number >= GPR_R12)
        append(out, is_pair ? "(%s)" : "%s", wide[number - GPR_R12]);
    else if (is_pair)
        append(out, "(r%u,r%u)", number + 1, number);
    else
        append(out, "r%u", number);
}

static void append_signed(struct instruction_text *out, uint32_t value)
{
    bool negative = value >> 31;
    uint32_t magnitude = negative ? -value : value;
    append(out, magnitude < 32 ? "%s%" PRIu32 : "%s0x%" PRIx32, negative ? "-" : "", magnitude);
}

static void append_source(struct instruction_text *out, const struct instruction *in, bool is_pair)
{
    if (in->has_immediate) {
        append(out, "$");
        append_signed(out, in->immediate);
    } else {
        append_register(out, in->source, is_pair);
    }
}

static void append_memory(struct instruction_text *out, const struct instruction *in)
{
    if (in->mode == MODE_INDEX_ABSOLUTE || in->mode == MODE_INDEX_PAIR)
        append(out, "[r%u]", in->index);
    append_signed(out, in->displacement);
    if (in->mode == MODE_PAIR || in->mode == MODE_INDEX_PAIR) {
        append_register(out, in->base, true);
    } else if (in->mode == MODE_REGISTER) {
        append(out, "(");
        append_register(out, in->base, false);
        append(out, ")");
    }
}

static void append_processor_register(struct instruction_text *out, unsigned number, bool whole)
{
    static const char *const names[] = { "dbs",  "dsr",  "dcr", "dcr", "car0",    "car0",
                                         "car1", "car1", "cfg", "psr", "intbase", "intbase",
                                         "isp",  "isp",  "usp", "usp" };
    bool has_halves = names[number][0] == names[number ^ 1][0] && number >= 2;

    append(out, "%s", names[number]);
    if (has_halves && (!whole || number & 1))
        append(out, number & 1 ? "h" : "l");
}

static void append_condition(struct instruction_text *out, const struct instruction *in)
{
    if (in->condition == COND_ALWAYS)
        append(out, in->opcode == OP_BCOND ? "r" : "ump");
    else
        append(out, "%.2s", &"eqnecscchilsgtlefsfclohsltge"[2 * (size_t)in->condition]);
}

static void append_field(struct instruction_text *out, const struct instruction *in, char field)
{
    static const char *const caches[] = { "i", "i,u", "d", "d,u", "d,i", "d,i,u" };
    bool is_pair = in->size == 4;

    switch (field) {
    case 'z':
        append(out, "%c", " bw d"[in->size]);
        break;
    case 'P':
    case 'L':
        if (is_pair)
            append(out, field == 'P' ? "p" : "d");
        break;
    case 'c':
        append_condition(out, in);
        break;
    case 'n':
        append(out, "$%u", in->count);
        break;
    case 'r':
        append(out, "%s", in->with_ra ? ",ra" : "");
        break;
    case 't':
        append(out, "0x%" PRIx32, in->target);
        break;
    case 's':
    case 'b':
        append_source(out, in, is_pair && field == 's');
        break;
    case '2':
        append_register(out, in->source2, false);
        break;
    case 'm':
        append_memory(out, in);
        break;
    case 'p':
    case 'q':
        append_processor_register(out, field == 'p' ? in->dest : in->source, is_pair);
        break;
    case 'v':
        if (vector_name(in->immediate))
            append(out, "%s", vector_name(in->immediate));
        else
            append(out, "$%" PRIu32, in->immediate);
        break;
    case 'i':
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): only 10 to 15 decode as cinv. */
        append(out, "%s", caches[in->immediate - 10]);
        break;
    default:
        append_register(out, in->dest, field == 'D' || in->size == (field == 'w' ? 2 : 4));
        break;
    }
}

struct instruction_text instruction_text(const struct instruction *instruction)
{
    struct instruction_text out = { "" };

    for (const char *pattern = patterns[instruction->opcode]; *pattern; pattern++) {
        if (*pattern == '%')
            append_field(&out, instruction, *++pattern);
        else
            append(&out, "%c", *pattern);
    }
    return out;
}

const char *vector_name(unsigned vector)
{
    static const char *const names[FIRST_MASKABLE_VECTOR] = {
        [VECTOR_NMI] = "nmi", [VECTOR_SVC] = "svc", [VECTOR_DVZ] = "dvz", [VECTOR_FLG] = "flg",
        [VECTOR_BPT] = "bpt", [VECTOR_TRC] = "trc", [VECTOR_UND] = "und", [VECTOR_IAD] = "iad",
        [VECTOR_DBG] = "dbg", [VECTOR_ISE] = "ise",
    };
    return vector < FIRST_MASKABLE_VECTOR ? names[vector] : nullptr;
}

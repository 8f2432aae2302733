/* SPDX-License-Identifier: BSD-2-Clause */
/* test: host build/tests/sim-vectors */
#include "harness.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS, TEXT, BEFORE, AFTER, CYCLES, FIELD_COUNT };

static const char *const cores[] = { "core cr16c", "core cr16cplus" };

static bool has_text(struct crsim *sim, const char *text, unsigned length)
{
    const struct instruction *instruction = &op_at(sim, CODE_START)->instruction;
    struct instruction_text found = instruction_text(instruction);

    if (strcmp(found.text, text) == 0 && instruction->length == length)
        return true;
    warnx("decoded as '%s', of %u bytes", found.text, instruction->length);
    return false;
}

static bool is_mentioned(const char *state, unsigned number)
{
    char key[16];
    int length = snprintf(key, sizeof key, " %s=", crsim_register_name(number));
    return strstr(state, key) || strncmp(state, key + 1, (size_t)length - 1) == 0;
}

static bool passes(char *const fields[FIELD_COUNT], const char *core, uint64_t cycles)
{
    struct crsim *sim = machine_with(core, "");
    uint32_t expected[CRSIM_REGISTER_COUNT];
    uint32_t end = put_words(sim, CODE_START, fields[WORDS]);
    bool holds = has_text(sim, fields[TEXT], end - CODE_START);

    set_state(sim, "psr=0");
    set_state(sim, fields[BEFORE]);
    for (unsigned i = 0; i < CRSIM_REGISTER_COUNT; i++)
        expected[i] = i == CRSIM_PC ? end : crsim_register(sim, i);
    holds &= crsim_step(sim) == CRSIM_RUNNING && crsim_instructions(sim) == 1;
    holds &= has_state(sim, fields[AFTER]);
    for (unsigned i = 0; i < CRSIM_REGISTER_COUNT; i++) {
        if (!is_mentioned(fields[AFTER], i) && crsim_register(sim, i) != expected[i]) {
            warnx("%s became %x", crsim_register_name(i), crsim_register(sim, i));
            holds = false;
        }
    }
    holds &= crsim_cycles(sim) == cycles;
    if (!holds)
        warnx("failed with %s: %s | %s: %u cycles, %s", core, fields[TEXT], fields[BEFORE],
              (unsigned)crsim_cycles(sim), crsim_stop_message(sim));
    crsim_close(sim);
    return holds;
}

static void check_row(char *line)
{
    char *fields[FIELD_COUNT];

    for (size_t i = 0; i < FIELD_COUNT; i++) {
        char *field = strsep(&line, "|");
        if (!field)
            errx(EXIT_FAILURE, "a row has too few fields");
        fields[i] = field + strspn(field, " ");
        for (char *end = strchr(fields[i], '\0'); end > fields[i] && end[-1] <= ' ';)
            *--end = '\0';
    }
    for (size_t core = 0; core < 2; core++)
        EXPECT(passes(fields, cores[core], strtoul(fields[CYCLES], &fields[CYCLES], 10)));
}

/* Every condition, as a branch, a jump and scond, under every setting of the five flags. */
static void check_conditions(unsigned psr)
{
    bool c = psr & PSR_C;
    bool l = psr & PSR_L;
    bool f = psr & PSR_F;
    bool z = psr & PSR_Z;
    bool n = psr & PSR_N;
    const bool truths[] = { z, !z, c, !c, l, !l, n, !n, f, !f, !z && !l, z || l, !z && !n, z || n };
    struct crsim *sim = machine_with("", "");

    for (unsigned code = 0; code < sizeof truths / sizeof *truths; code++) {
        char words[32];
        snprintf(words, sizeof words, "08%x0 10%x2 2c00 0a%xe", code, code, code);
        put_words(sim, CODE_START, words);
        set_state(sim, "pc=1000 ra=900");
        crsim_set_register(sim, CRSIM_PSR, psr);
        crsim_step(sim);
        EXPECT(crsim_register(sim, 0) == truths[code]);
        crsim_step(sim);
        EXPECT(crsim_register(sim, CRSIM_PC) == (truths[code] ? 0x1006 : 0x1004));
        set_state(sim, "pc=1006");
        crsim_step(sim);
        EXPECT(crsim_register(sim, CRSIM_PC) == (truths[code] ? 0x1200 : 0x1008));
    }
    crsim_close(sim);
}

int main(void)
{
    char line[4096];
    unsigned rows = 0;

    snprintf(line, sizeof line, "%s/../vectors.txt", getenv("HERE"));

    FILE *file = fopen(line, "r");
    if (!file)
        err(EXIT_FAILURE, "%s", line);
    while (fgets(line, sizeof line, file)) {
        if (line[0] != '#' && strchr(line, '|')) {
            check_row(line);
            rows++;
        }
    }
    fclose(file);
    EXPECT(rows > 100);
    for (unsigned psr = 0; psr <= 0xFF; psr++)
        if (!(psr & ~(PSR_C | PSR_L | PSR_F | PSR_Z | PSR_N)))
            check_conditions(psr);
    return verdict();
}

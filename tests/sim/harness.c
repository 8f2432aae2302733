/* SPDX-License-Identifier: BSD-2-Clause */
#include "harness.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned failure_count;

void expect_at(bool holds, const char *text, const char *file, int line)
{
    if (!holds)
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
    failure_count += !holds;
}

int verdict(void)
{
    return failure_count ? EXIT_FAILURE : EXIT_SUCCESS;
}

uint32_t put_words(struct crsim *sim, uint32_t address, const char *words)
{
    for (char *end = nullptr; *words; words = end, address += 2) {
        unsigned long word = strtoul(words, &end, 16);
        const uint8_t bytes[] = { word & 0xFF, word >> 8 };
        if (end == words || !crsim_write(sim, address, bytes, sizeof bytes))
            errx(EXIT_FAILURE, "cannot store '%s'", words);
    }
    return address;
}

struct crsim *machine_with(const char *facts, const char *words)
{
    static const uint8_t placeholder[2] = {};
    char record[1024];
    struct error error;
    struct crsim *sim = nullptr;
    struct firmware *firmware =
        firmware_parse("test", placeholder, sizeof placeholder, FORMAT_BINARY, CODE_START, &error);

    snprintf(record, sizeof record,
             "region rom rom 0 0x4000\nregion ram ram 0x4000 0x1FC000\n"
             "region top ram 0xFF0000 0x10000\n%s",
             facts);
    if (firmware && board_parse(&firmware->board, record, strlen(record), "test", &error))
        sim = crsim_create(firmware, &error);
    if (!sim)
        errx(EXIT_FAILURE, "%s", error.text);
    put_words(sim, CODE_START, words);
    return sim;
}

static bool visit_register(struct crsim *sim, const char *name, const char *digits, bool sets)
{
    uint32_t value = (uint32_t)strtoul(digits, nullptr, 16);

    for (unsigned i = 0; i < CRSIM_REGISTER_COUNT; i++) {
        if (strcmp(name, crsim_register_name(i)) != 0)
            continue;
        if (sets)
            crsim_set_register(sim, i, value);
        else if (crsim_register(sim, i) != value)
            warnx("%s is %x, not %x", name, crsim_register(sim, i), value);
        return crsim_register(sim, i) == value;
    }
    errx(EXIT_FAILURE, "no register is called %s", name);
}

static bool visit_memory(struct crsim *sim, uint32_t address, const char *digits, bool sets)
{
    for (; *digits; digits += 2, address++) {
        uint8_t wanted = (uint8_t)strtoul((char[]){ digits[0], digits[1], 0 }, nullptr, 16);
        uint8_t found = 0;
        if (sets)
            crsim_write(sim, address, &wanted, 1);
        if (!crsim_read(sim, address, &found, 1) || found != wanted) {
            warnx("the byte at %x is %02x, not %02x", address, found, wanted);
            return false;
        }
    }
    return true;
}

static bool visit_state(struct crsim *sim, const char *state, bool sets)
{
    char name[16];
    char digits[80];
    bool holds = true;

    for (int used = 0; *state; state += used) {
        if (sscanf(state, " %15[^=]=%79s%n", name, digits, &used) != 2)
            errx(EXIT_FAILURE, "cannot read the state '%s'", state);
        if (name[0] == '@')
            holds &= visit_memory(sim, (uint32_t)strtoul(name + 1, nullptr, 16), digits, sets);
        else
            holds &= visit_register(sim, name, digits, sets);
    }
    return holds;
}

void set_state(struct crsim *sim, const char *state)
{
    if (!visit_state(sim, state, true))
        errx(EXIT_FAILURE, "cannot set '%s'", state);
}

bool has_state(struct crsim *sim, const char *state)
{
    return visit_state(sim, state, false);
}

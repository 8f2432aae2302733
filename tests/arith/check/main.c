/* SPDX-License-Identifier: BSD-2-Clause */
/* Checks the arithmetic routines against the host.
 *
 *   check names GROUP                      lists the routines
 *   check results GROUP COUNT PROGRAM      see target.h
 *   check reentrancy GROUP COUNT PROGRAM
 *   check accuracy GROUP COUNT             see accuracy.h; for math routines only
 *
 * GROUP is integer, float, math or library, or one routine.  SEED in the environment changes the
 * cases. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "accuracy.h"
#include "target.h"

static const struct {
    const char *name;
    const struct routine *routines;
} groups[] = {
    { "integer", integer_routines },
    { "float", float_routines },
    { "math", math_routines },
    { "library", library_routines },
};

static bool print_name(const struct routine *routine, uint64_t count)
{
    (void)count;
    return puts(routine->name) >= 0;
}

static const struct mode {
    const char *name;
    int arguments;
    bool (*check)(const struct routine *routine, uint64_t count);
} modes[] = {
    { "names", 3, print_name },
    { "accuracy", 4, check_accuracy },
    { "results", 5, check_results },
    { "reentrancy", 5, check_reentrancy },
};

static bool check_group(const struct mode *mode, const char *wanted, uint64_t count)
{
    const char *seed = getenv("SEED");
    bool found = false;
    bool passed = true;

    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
        for (const struct routine *routine = groups[i].routines; routine->name; routine++) {
            if (strcmp(wanted, groups[i].name) != 0 && strcmp(wanted, routine->name) != 0)
                continue;
            found = true;
            seed_random(seed ? strtoull(seed, nullptr, 0) : 1);
            passed &= mode->check(routine, count);
            fflush(stdout);
        }
    if (!found)
        fprintf(stderr, "no routine or group is named %s\n", wanted);
    return found && passed;
}

int main(int argc, char **argv)
{
    for (const struct mode *mode = modes; mode < modes + sizeof modes / sizeof *modes; mode++) {
        if (argc != mode->arguments || strcmp(argv[1], mode->name) != 0)
            continue;

        uint64_t count = argc > 3 ? strtoull(argv[3], nullptr, 0) : 1;
        if (count == 0)
            break;
        if (argc > 4 && !open_target(argv[4]))
            return EXIT_FAILURE;
        return check_group(mode, argv[2], count) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    fputs("usage: check names|results|reentrancy|accuracy GROUP [COUNT [PROGRAM]]\n", stderr);
    return EXIT_FAILURE;
}

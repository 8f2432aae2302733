/* SPDX-License-Identifier: BSD-2-Clause */
/* Totals, and figures for chosen functions. */
#include "measure.h"

#include <fnmatch.h>
#include <inttypes.h>

bool patterns_match(const struct patterns *patterns, const struct symbol *function)
{
    for (size_t i = 0; i < patterns->count; i++)
        if (fnmatch(patterns->texts[i], symbol_c_name(function), 0) == 0 ||
            fnmatch(patterns->texts[i], symbol_shown_name(function), 0) == 0)
            return true;
    return false;
}

void write_totals(FILE *out, const struct crsim *sim)
{
    fprintf(out,
            "%" PRIu64 " model cycles, %" PRIu64 " instructions, %" PRIu32
            " bytes of stack, %" PRIu32 " of interrupt stack\n",
            sim->cycles, sim->instructions, crsim_stack_bytes(sim),
            crsim_interrupt_stack_bytes(sim));
}

void write_functions(FILE *out, const struct call_tracker *tracker, const struct patterns *patterns)
{
    const struct firmware *firmware = tracker->sim->firmware;

    fprintf(out, "%10s %12s %12s %6s  %s\n", "calls", "mean cycles", "worst cycles", "stack",
            "function");
    for (size_t i = 0; i < firmware->function_count; i++) {
        const struct function_figures *figures = &tracker->figures[i];
        if (figures->calls && patterns_match(patterns, &firmware->functions[i]))
            fprintf(out, "%10" PRIu64 " %12.1f %12" PRIu64 " %6" PRIu32 "  %s\n", figures->calls,
                    (double)figures->inclusive.cycles / (double)figures->calls,
                    figures->worst_cycles, figures->stack_bytes,
                    symbol_shown_name(&firmware->functions[i]));
    }
}

void write_figures(FILE *out, const struct crsim *sim, const struct call_tracker *tracker,
                   const struct patterns *patterns)
{
    fprintf(out, "cycles\t%" PRIu64 "\ninstructions\t%" PRIu64 "\n", sim->cycles,
            sim->instructions);
    fprintf(out, "stack\t%" PRIu32 "\ninterrupt-stack\t%" PRIu32 "\n", crsim_stack_bytes(sim),
            crsim_interrupt_stack_bytes(sim));
    for (size_t i = 0; tracker && i < sim->firmware->function_count; i++) {
        const struct symbol *function = &sim->firmware->functions[i];
        const struct function_figures *figures = &tracker->figures[i];
        if ((figures->calls || figures->self.cycles) && patterns_match(patterns, function))
            fprintf(out,
                    "function\t%s\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu32
                    "\t%" PRIu64 "\t%" PRIu64 "\n",
                    symbol_c_name(function), figures->calls, figures->inclusive.cycles,
                    figures->worst_cycles, figures->inclusive.instructions, figures->stack_bytes,
                    figures->self.cycles, figures->self.instructions);
    }
}

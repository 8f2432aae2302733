/* SPDX-License-Identifier: BSD-2-Clause */
/* One line a step: its first cycle, its place, the instruction, and the registers it changed. */
#include "measure.h"

#include <inttypes.h>

static void write_changes(struct tracer *tracer, int width)
{
    enum { CHANGES_COLUMN = 78 };
    int padding = width < CHANGES_COLUMN ? CHANGES_COLUMN - width : 0;

    for (unsigned i = 0; i < CRSIM_REGISTER_COUNT; i++) {
        uint32_t value = crsim_register(tracer->sim, i);
        if (i != CRSIM_PC && value != tracer->registers[i]) {
            fprintf(tracer->out, "%*s %s=%" PRIx32, padding, "", crsim_register_name(i), value);
            padding = 0;
        }
        tracer->registers[i] = value;
    }
    fputc('\n', tracer->out);
}

static void observe(void *context, const struct step *step)
{
    struct tracer *tracer = context;
    const struct symbol *function = firmware_function_at(tracer->sim->firmware, step->pc);
    int width = fprintf(tracer->out, "%10" PRIu64 " %06" PRIx32 " %-24s ",
                        tracer->sim->cycles - step->cycles, step->pc,
                        function ? symbol_shown_name(function) : "?");

    if (step->instruction.length)
        width += fprintf(tracer->out, "%s", instruction_text(&step->instruction).text);
    else
        width += fprintf(tracer->out, "(%s)",
                         step->vector ? exception_name(step->vector).text : "waiting");
    write_changes(tracer, width);
}

void tracer_attach(struct tracer *tracer, struct crsim *sim, FILE *out)
{
    tracer->sim = sim;
    tracer->out = out;
    for (unsigned i = 0; i < CRSIM_REGISTER_COUNT; i++)
        tracer->registers[i] = crsim_register(sim, i);
    add_observer(sim, (struct observer){ observe, tracer });
}

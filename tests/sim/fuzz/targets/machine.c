/* SPDX-License-Identifier: BSD-2-Clause */
/* Any bytes as a program, with devices and virtual I/O.  Each runs twice, in threaded code and an
   instruction at a time, and the two machines must agree. */
#include "../../harness.h"
#include "../fuzz.h"

#include "core/little_endian.h"

#include <stdlib.h>

enum { MAX_CYCLES = 1500, COPY_START = 0x8000, MAX_BYTES = 512 };

/* The first byte chooses the machine.  The rest is code, and also the data that registers, the
   stack and the dispatch table's surroundings hold. */
static struct crsim *machine_for(const uint8_t *data, size_t size)
{
    static const char *const boards[] = { "devices sim", "core cr16cplus\ndevices sim",
                                          "core cr16cplus\ndevices sc14441", "" };
    struct crsim *sim = machine_with(boards[data[0] & 3], "");
    struct error error;

    host_allow_directory(&sim->host, ".", &error);
    host_allow_variable(&sim->host, "A=b");
    sim->host.arguments = (char *const *)boards;
    sim->host.argument_count = 2;
    sim->host.newlib = data[0] & 4;
    sim->traps_faults = data[0] & 8;
    sim->stack = (struct stack){ 0x7F00, COPY_START, COPY_START };
    sim->interrupt_stack = (struct stack){ 0x6F00, 0x7000, 0x7000 };
    crsim_write(sim, CODE_START, data + 1, size - 1);
    crsim_write(sim, COPY_START, data + 1, size - 1);
    for (uint32_t vector = 0; vector < 32; vector++) {
        uint8_t entry[4];
        store_little(entry, sizeof entry, CODE_START / 2 + 4 * vector);
        crsim_write(sim, 0x9000 + 4 * vector, entry, sizeof entry);
    }
    set_state(sim,
              "r0=8000 r1=0 r2=8020 r3=0 r4=8030 r5=0 r6=fe00 r7=ff r8=ff20 r9=ff r10=4900 "
              "r11=ff r12=8000 r13=ff5400 ra=4000 sp=8000 isp=7000 intbase=9000 cfg=100 psr=a00");
    if (data[0] & 16)
        set_state(sim, "pc=8000");
    return sim;
}

static bool agree(struct crsim *a, struct crsim *b)
{
    static uint8_t bytes[2][2 * MAX_BYTES];

    for (unsigned i = 0; i < CRSIM_REGISTER_COUNT; i++)
        if (crsim_register(a, i) != crsim_register(b, i))
            return false;
    crsim_read(a, COPY_START - MAX_BYTES, bytes[0], sizeof bytes[0]);
    crsim_read(b, COPY_START - MAX_BYTES, bytes[1], sizeof bytes[1]);
    return a->stop == b->stop && a->cycles == b->cycles && a->instructions == b->instructions &&
           memcmp(bytes[0], bytes[1], sizeof bytes[0]) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    size = size < MAX_BYTES ? size : MAX_BYTES;

    struct crsim *fast = machine_for(data, size);
    struct crsim *stepped = machine_for(data, size);

    crsim_run(fast, MAX_CYCLES);
    run_measured(stepped, MAX_CYCLES);
    if (!agree(fast, stepped))
        abort();
    crsim_close(fast);
    crsim_close(stepped);
    return 0;
}

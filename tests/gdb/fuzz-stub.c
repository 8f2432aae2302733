/* SPDX-License-Identifier: BSD-2-Clause */
/* Feeds the input to the GDB stub as what a debugger sends, on a machine that runs a small loop. */
#include "gdb/gdb.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_CYCLES = 2000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct crsim *new_machine(void)
{
    /* addw $1,r0; storw r0,0x100; br .-6 */
    static const uint8_t loop[] = { 0x10, 0x32, 0x00, 0xC9, 0x00, 0x01, 0xED, 0x1F };
    struct error error;
    struct firmware *firmware = firmware_parse("loop", loop, sizeof loop, FORMAT_BINARY, 0, &error);
    static const char board[] = "region ram ram 0x0 0x1000\n";

    if (!firmware || !board_parse(&firmware->board, board, sizeof board - 1, "board", &error))
        abort();

    struct crsim *sim = crsim_create(firmware, &error);
    if (!sim)
        abort();
    return sim;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int input = memfd_create("packets", 0);
    int output = open("/dev/null", O_WRONLY);
    struct crsim *sim = new_machine();

    if (input < 0 || output < 0 || pwrite(input, data, size, 0) != (ssize_t)size)
        abort();
    gdb_serve(sim, input, output, MAX_CYCLES);
    crsim_close(sim);
    close(input);
    close(output);
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef BENCH_PLOT_H
#define BENCH_PLOT_H

#include <stddef.h>

/* Ours over the peer's; 0 where there is no figure. */
struct bar {
    const char *name, *half;
    double cycles, code_bytes;
};

void write_plot(const char *path, const char *core, const struct bar *bars, size_t count);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef BENCH_SUITES_H
#define BENCH_SUITES_H

#include "system.h"

/* The op_* functions of one file in workloads/. */
void report_workload(const char *path);
void report_sizes(void);
void report_corpus(void);
void report_scale(void);

#endif

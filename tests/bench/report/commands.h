/* SPDX-License-Identifier: BSD-2-Clause */
/* The command lines of both toolchains. */
#ifndef BENCH_COMMANDS_H
#define BENCH_COMMANDS_H

#include "trial.h"

#define PEER_COMPILER "build/results/peer-compiler"
#define PEER_LIBRARIES "build/results/peer-libraries"

/* Without the source and the output. */
struct words compile_command(const struct trial *trial);
struct words link_command(const struct trial *trial, struct words inputs, const char *output);
struct words simulate_command(const struct trial *trial, const char *figures);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
/* Machines for tests that give their programs as instruction words. */
#ifndef SIM_HARNESS_H
#define SIM_HARNESS_H

#include "core/op.h"

/* The code goes at CODE_START.  0-0x3FFF is ROM; the rest of the first 2 MB, and the last 64 KB of
   the 16, are RAM.  `facts` are further lines of the board record. */
enum { CODE_START = 0x1000, RAM_START = 0x4000 };
struct crsim *machine_with(const char *facts, const char *words);
/* Store words that are written as "3301 0aee"; returns the address after them. */
uint32_t put_words(struct crsim *sim, uint32_t address, const char *words);

/* A state is written as "r0=12 sp=8000 psr=200 @8000=3412": hexadecimal, with bytes after "@". */
void set_state(struct crsim *sim, const char *state);
/* Report each part that differs. */
bool has_state(struct crsim *sim, const char *state);

void expect_at(bool holds, const char *text, const char *file, int line);
#define EXPECT(condition) expect_at(condition, #condition, __FILE__, __LINE__)
/* The exit status: whether every EXPECT held. */
int verdict(void);

#endif

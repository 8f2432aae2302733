/* SPDX-License-Identifier: BSD-2-Clause */
/* The "{ dg-... }" directives of GCC's tests. */
#ifndef RUNNER_DG_H
#define RUNNER_DG_H

#include "test.h"

/* Sets a test's action, options and expectations from its file, and copies its data files into
   SCRATCH.  Returns null, or the reason why the file says that it does not fit this target.
   Warnings and dump scans are not checked. */
const char *apply_dg_directives(struct test *test, const char *scratch);

#endif

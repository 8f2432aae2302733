/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRSTACK_REPORT_H
#define CRSTACK_REPORT_H

#include "program.h"

#include <stdio.h>

/* The exit status. */
enum verdict { FITS, TOO_SMALL, FAILED, UNBOUNDED };

/* With `task`, the worst case of a stack on which that function starts, and no verdict of size. */
enum verdict report(FILE *out, struct program *program, struct routine *task);

#endif

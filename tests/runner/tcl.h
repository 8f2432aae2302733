/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef RUNNER_TCL_H
#define RUNNER_TCL_H

/* Splits a Tcl list.  Braces and quotes group; backslashes escape outside braces. */
char **split_tcl_list(const char *text);

#endif

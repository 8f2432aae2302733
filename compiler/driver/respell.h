/* SPDX-License-Identifier: BSD-2-Clause */
/* File names written for Windows, spelled as this system has them.  A name that two files match
   is an error; one that none matches is left for the tool that opens it to report. */
#ifndef DRIVER_RESPELL_H
#define DRIVER_RESPELL_H

/* For a file or folder that should exist. */
const char *respell_input(const char *name);

/* For a file to be written.  Its own name keeps its case, so no other file is overwritten. */
const char *respell_output(const char *name);

/* For any argument of a tool whose options we do not follow: only backslashes reveal a path. */
const char *respell_tool_argument(const char *argument);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef DRIVER_OUTPUT_NAME_H
#define DRIVER_OUTPUT_NAME_H

/* Returns the default name of what is made from `source`: "src\w.s" and ".o" give "w.o". */
const char *output_name(const char *source, const char *suffix);

#endif

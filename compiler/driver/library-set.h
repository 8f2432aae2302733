/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef DRIVER_LIBRARY_SET_H
#define DRIVER_LIBRARY_SET_H

/* Returns the name of the set (manual table 4-1) with these columns of sets.txt, or NULL. */
const char *find_library_set(const char *core, const char *model, const char *optimisation);

#endif

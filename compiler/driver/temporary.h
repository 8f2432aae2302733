/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef DRIVER_TEMPORARY_H
#define DRIVER_TEMPORARY_H

/* Returns a path that ends in `name`, in a private folder that is removed when the program exits.
 */
const char *temporary_file(const char *name);

#endif

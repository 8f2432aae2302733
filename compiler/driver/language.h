/* SPDX-License-Identifier: BSD-2-Clause */
/* What kind of input a file is (manual 2.3.2 and table 2-1). */
#ifndef DRIVER_LANGUAGE_H
#define DRIVER_LANGUAGE_H

/* Returns GCC's name for the language of the file at `path`, which the user called `name`, or NULL
   if the file is for the linker.  `cxx_driver` is true under cr++. */
const char *input_language(const char *name, const char *path, bool cxx_driver);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef DRIVER_HELP_H
#define DRIVER_HELP_H

#include <stdio.h>

void print_help(bool cxx_driver);
void print_version(FILE *stream);

#endif

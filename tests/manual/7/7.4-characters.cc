/* SPDX-License-Identifier: BSD-2-Clause */
/* The same, in C++. */
/* test: run -Wno-multichar */
#include "7.4-characters.c" // NOLINT(bugprone-suspicious-include)

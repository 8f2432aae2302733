/* SPDX-License-Identifier: BSD-2-Clause */
/* The same, in C++. */
/* test: run */
#include "3.3-asm-macros.c" // NOLINT(bugprone-suspicious-include)

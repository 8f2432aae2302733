/* SPDX-License-Identifier: BSD-2-Clause */
/* The same, in C++. */
/* test: run */
#include "6.4.2-interrupt-bits.c" // NOLINT(bugprone-suspicious-include)

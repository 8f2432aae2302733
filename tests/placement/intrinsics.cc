/* SPDX-License-Identifier: BSD-2-Clause */
/* The same, in C++. */
/* test: run -flto */
#include "intrinsics.c" // NOLINT(bugprone-suspicious-include)

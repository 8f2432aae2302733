/* SPDX-License-Identifier: BSD-2-Clause */
/* DejaGnu's target selectors, such as "{ int32plus && { ! avr-*-* } }". */
#ifndef RUNNER_SELECTOR_H
#define RUNNER_SELECTOR_H

/* DIALECT is the year of the C++ standard in use, or 0 for C. */
bool selector_holds(const char *selector, int dialect);

/* The year that the digits of "c++17" or "gnu++2a" stand for, or 0. */
int dialect_year(const char *name);

#endif

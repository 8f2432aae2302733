/* SPDX-License-Identifier: BSD-2-Clause */
/* For test programs, on the target or the host.  Uses no stdio, to keep programs small. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <unistd.h>

#define CHECK_QUOTE(text) #text
#define CHECK_LINE(line) CHECK_QUOTE(line)

/* Ends the program with status 1 and a message unless the condition holds. */
#define CHECK(...)                                                                                 \
    ((__VA_ARGS__)                                                                                 \
         ? (void)0                                                                                 \
         : check_failed(__FILE__ ":" CHECK_LINE(__LINE__) ": failed: " #__VA_ARGS__ "\n"))

__attribute__((noreturn)) static inline void check_failed(const char *message)
{
    _exit(write(2, message, (int)__builtin_strlen(message)) < 0 ? 2 : 1);
}

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRKIT_ERROR_H
#define CRKIT_ERROR_H

/* Why a call failed, as one line for the user. */
struct error {
    char text[1024];
};

/* Set the text and return false, for "return fail(...)". */
[[gnu::format(printf, 2, 3)]] bool fail(struct error *error, const char *format, ...);

#endif

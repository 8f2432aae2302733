/* SPDX-License-Identifier: BSD-2-Clause */
/* The engine of the scanf family and of strtod.  Floats and 64-bit integers are converted in
   members of their own, which it names weakly: the compiler asks for them from each object that may
   need them. */
#ifndef SCAN_SCANNER_H
#define SCAN_SCANNER_H

#include "convert/text.h"

#include <stdarg.h>
#include <stdio.h>

enum { NOT_READ = -2 };

/* Input from a string or a stream, with one character of look-ahead. */
struct scanner {
    const unsigned char *text; /* null for a stream */
    size_t count;              /* characters taken */
    size_t limit;              /* the count at which the field ends */
    int ahead;                 /* read from the stream but not taken, or NOT_READ */
    int (*get)(FILE *);
    FILE *file;
};

static inline void scan_text(struct scanner *in, const char *text)
{
    in->text = (const unsigned char *)text;
    in->count = 0;
    in->limit = SIZE_MAX;
}

/* The next character, or EOF at the end of the input or the field. */
int __scan_peek(struct scanner *in);

/* Takes the character that was peeked. */
static inline void scan_take(struct scanner *in)
{
    in->count++;
    in->ahead = NOT_READ;
}

/* Takes, then peeks. */
int __scan_next(struct scanner *in);

/* Takes a sign if there is one, and returns whether it is a minus. */
static inline bool scan_sign(struct scanner *in)
{
    int c = __scan_peek(in);

    if (c == '-' || c == '+')
        scan_take(in);
    return c == '-';
}

/* Scans as vfscanf does. */
int __scan(struct scanner *in, const char *format, va_list arguments);

/* Takes all that could begin a float.  Returns the bits of the longest part that is one, and stores
   the count at the end of that part; if there is none, both are 0. */
uint32_t __scan_float(struct scanner *in, size_t *accepted_count);

/* Converts a float into target, which may be null.  Returns whether the input matched. */
bool __scanf_float(struct scanner *in, void *target);

/* Converts the digits that come next. */
void __scanf_llong(struct scanner *in, unsigned base, bool negative, uint64_t *target);

#endif

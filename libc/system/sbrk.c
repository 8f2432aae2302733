/* SPDX-License-Identifier: BSD-2-Clause */
#include "set_errno.h"

#include <unistd.h>

void *sbrk(ptrdiff_t bytes)
{
    static size_t used_bytes;
    char *start;
    char *end;

    /* Full addresses in every data model, for the heap may lie anywhere. */
    __asm__("movd $__HEAP_START, %0" : "=r"(start));
    __asm__("movd $__HEAP_MAX, %0" : "=r"(end));

    /* Giving back too much wraps round, and so fails the same test. */
    size_t before = used_bytes;
    size_t after = before + bytes;
    if (end < start || after > (size_t)(end - start)) {
        __step_set_errno(ENOMEM);
        return (void *)-1;
    }
    used_bytes = after;
    return start + before;
}

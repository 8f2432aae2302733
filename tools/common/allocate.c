/* SPDX-License-Identifier: BSD-2-Clause */
#include "allocate.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void *checked(void *memory)
{
    enum { STATUS_OWN_FAILURE = 125 };
    if (!memory)
        errx(STATUS_OWN_FAILURE, "out of memory");
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *allocate_sparse(size_t size)
{
    void *memory = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    checked(memory == MAP_FAILED ? nullptr : memory);
    /* Clearing a huge page for a few bytes would take longer than most runs. */
    madvise(memory, size, MADV_NOHUGEPAGE);
    return memory;
}

void free_sparse(void *memory, size_t size)
{
    munmap(memory, size);
}

void *grow_array(void *array, size_t count, size_t element_size)
{
    /* The capacity is the next power of two, so it need not be stored. */
    if (count & (count - 1))
        return array;
    return checked(reallocarray(array, count ? 2 * count : 1, element_size));
}

char *copy_string(const char *text)
{
    return checked(strdup(text));
}

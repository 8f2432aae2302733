/* SPDX-License-Identifier: BSD-2-Clause */
/* Allocation for commands: running out of memory ends the process with a message. */
#ifndef CRKIT_ALLOCATE_H
#define CRKIT_ALLOCATE_H

#include <stddef.h>

/* Zero-filled. */
void *allocate(size_t count, size_t size);
/* Zero-filled address space, of which only the pages that are touched take memory. */
void *allocate_sparse(size_t size);
void free_sparse(void *memory, size_t size);
/* Make room for element `count` of an array that has grown only through this function. */
void *grow_array(void *array, size_t count, size_t element_size);
char *copy_string(const char *text);

#endif

/* SPDX-License-Identifier: BSD-2-Clause */
#include "exit_handlers.h"

#include <limits.h>
#include <unistd.h>

/* C promises room for one block.  More come from the heap, and are never given back. */
struct block {
    struct block *older;
    unsigned count;
    unsigned char kinds[ATEXIT_MAX];
    struct handler {
        any_function *function;
        void *argument;
    } handlers[ATEXIT_MAX];
};

static struct block first;
static struct block *newest;

int __add_exit_handler(any_function *function, void *argument, enum handler_kind kind)
{
    struct block *block = newest;

    if (!block || block->count == ATEXIT_MAX) {
        block = block ? sbrk(sizeof *block) : &first;
        if (block == (void *)-1)
            return -1;
        block->older = newest;
        block->count = 0;
        newest = block;
    }
    block->kinds[block->count] = kind;
    block->handlers[block->count++] = (struct handler){ function, argument };
    return 0;
}

/* A handler may add others, which then run next. */
void __step_exit_handlers(int status)
{
    for (struct block *block; (block = newest);) {
        if (!block->count) {
            newest = block->older;
            continue;
        }
        struct handler handler = block->handlers[--block->count];
        if (block->kinds[block->count] == TAKES_NOTHING)
            handler.function();
        else if (block->kinds[block->count] == TAKES_ARGUMENT)
            ((void (*)(void *))handler.function)(handler.argument);
        else
            ((void (*)(int, void *))handler.function)(status, handler.argument);
    }
}

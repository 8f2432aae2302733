/* SPDX-License-Identifier: BSD-2-Clause */
/* GCC's __sync_*_N calls. */
#include "uninterrupted.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */
#define OPERATION(size, type, name, result)                                                        \
    UPDATE(sync_fetch_and_##name##_##size, type, result, old)                                      \
    UPDATE(sync_##name##_and_fetch_##size, type, result, *object)

#define SWAP(name, type, return_type, returned)                                                    \
    LIBRARY_FUNCTION(return_type, name, (type * object, type expected, type value))                \
    {                                                                                              \
        UNINTERRUPTED;                                                                             \
        type old = *object;                                                                        \
        if (old == expected)                                                                       \
            *object = value;                                                                       \
        return returned;                                                                           \
    }

#define DEFINE(size, type)                                                                         \
    EACH_OPERATION(OPERATION, size, type)                                                          \
    UPDATE(sync_lock_test_and_set_##size, type, value, old)                                        \
    SWAP(sync_val_compare_and_swap_##size, type, type, old)                                        \
    SWAP(sync_bool_compare_and_swap_##size, type, bool, old == expected)                           \
    LIBRARY_FUNCTION(void, sync_lock_release_##size, (type * object))                              \
    {                                                                                              \
        UNINTERRUPTED;                                                                             \
        *object = 0;                                                                               \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

EACH_SIZE(DEFINE)

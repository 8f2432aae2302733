/* SPDX-License-Identifier: BSD-2-Clause */
/* GCC's __atomic_*_N calls.  The memory orders come last and are not needed, so they are left out.
 */
#include "uninterrupted.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */
#define FETCH(size, type, name, result) UPDATE(atomic_fetch_##name##_##size, type, result, old)

#define DEFINE(size, type)                                                                         \
    LIBRARY_FUNCTION(type, atomic_load_##size, (const type *object))                               \
    {                                                                                              \
        UNINTERRUPTED;                                                                             \
        return *object;                                                                            \
    }                                                                                              \
    LIBRARY_FUNCTION(void, atomic_store_##size, (type * object, type value))                       \
    {                                                                                              \
        UNINTERRUPTED;                                                                             \
        *object = value;                                                                           \
    }                                                                                              \
    LIBRARY_FUNCTION(bool, atomic_compare_exchange_##size,                                         \
                     (type * object, type * expected, type value))                                 \
    {                                                                                              \
        UNINTERRUPTED;                                                                             \
        bool equal = *object == *expected;                                                         \
        if (equal)                                                                                 \
            *object = value;                                                                       \
        else                                                                                       \
            *expected = *object;                                                                   \
        return equal;                                                                              \
    }                                                                                              \
    UPDATE(atomic_exchange_##size, type, value, old)                                               \
    EACH_OPERATION(FETCH, size, type)
/* NOLINTEND(bugprone-macro-parentheses) */

EACH_SIZE(DEFINE)

/* SPDX-License-Identifier: BSD-2-Clause */
/* GCC's __atomic_* calls for objects of other sizes. */
#include "uninterrupted.h"

#include <string.h>

LIBRARY_FUNCTION(void, atomic_load, (size_t size, const void *object, void *result))
{
    UNINTERRUPTED;
    memcpy(result, object, size);
}

LIBRARY_FUNCTION(void, atomic_store, (size_t size, void *object, const void *value))
{
    UNINTERRUPTED;
    memcpy(object, value, size);
}

/* VALUE and RESULT may be the same buffer. */
LIBRARY_FUNCTION(void, atomic_exchange,
                 (size_t size, char *object, const char *value, char *result))
{
    UNINTERRUPTED;
    for (size_t i = 0; i < size; i++) {
        char old = object[i];
        object[i] = value[i];
        result[i] = old;
    }
}

LIBRARY_FUNCTION(bool, atomic_compare_exchange,
                 (size_t size, void *object, void *expected, const void *value))
{
    UNINTERRUPTED;
    bool equal = memcmp(object, expected, size) == 0;
    if (equal)
        memcpy(object, value, size);
    else
        memcpy(expected, object, size);
    return equal;
}

/* No operation takes a lock, so all are safe in a handler. */
LIBRARY_FUNCTION(bool, atomic_is_lock_free, (void))
{
    return true;
}

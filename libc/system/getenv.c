/* SPDX-License-Identifier: BSD-2-Clause */
#include "set_errno.h"

#include <stdlib.h>
#include <string.h>

/* Copies the host's value into the buffer.  Given no room, it returns the bytes that the value
   needs, or a negated errno. */
int __host_getenv(const char *name, char *buffer, int buffer_bytes);

/* A variable is fetched once and kept, so that what getenv returned stays valid. */
static struct variable {
    struct variable *next;
    char *value;
    char name[];
} *fetched;

static char *fetch(const char *name)
{
    int value_bytes = __host_getenv(name, nullptr, 0);
    if (value_bytes <= 0) {
        if (value_bytes != -ENOENT)
            __step_set_errno(-value_bytes);
        return nullptr;
    }

    struct variable *variable = malloc(sizeof *variable + strlen(name) + 1 + value_bytes);
    if (!variable)
        return nullptr;
    variable->value = stpcpy(variable->name, name) + 1;
    __host_getenv(name, variable->value, value_bytes);
    variable->next = fetched;
    fetched = variable;
    return variable->value;
}

char *getenv(const char *name)
{
    int index;
    char *value = _findenv(name, &index);
    if (value)
        return value;

    for (struct variable *variable = fetched; variable; variable = variable->next) {
        if (strcmp(variable->name, name) == 0)
            return variable->value;
    }
    return fetch(name);
}

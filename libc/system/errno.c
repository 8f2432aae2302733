/* SPDX-License-Identifier: BSD-2-Clause */
#include <errno.h>

int errno;

/* See set_errno.h. */
void __step_set_errno(int error)
{
    errno = error;
}

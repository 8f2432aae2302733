/* SPDX-License-Identifier: BSD-2-Clause */
#include <unistd.h>

void _exit(int status)
{
    _eop(status);
}

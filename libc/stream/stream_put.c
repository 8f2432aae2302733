/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

int __stream_put(char c, FILE *file)
{
    return file->__write(&c, 1, file) > 0 ? (unsigned char)c : _FDEV_ERR;
}

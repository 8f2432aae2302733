// SPDX-License-Identifier: BSD-2-Clause
#include <cxxabi.h>

void __cxxabiv1::__cxa_deleted_virtual()
{
    __fatal("deleted virtual call");
}

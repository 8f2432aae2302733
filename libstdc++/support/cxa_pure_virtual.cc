// SPDX-License-Identifier: BSD-2-Clause
#include <cxxabi.h>

void __cxxabiv1::__cxa_pure_virtual()
{
    __fatal("pure virtual call");
}

// SPDX-License-Identifier: BSD-2-Clause
#include <cxxabi.h>

void __cxxabiv1::__cxa_throw_bad_array_new_length()
{
    __fatal("bad_array_new_length");
}

// SPDX-License-Identifier: BSD-2-Clause
// The arithmetic of a hash table's load factor.  It is exact, and uses no floating point.
#ifndef _GLIBCXX_LOAD_FACTOR_H
#define _GLIBCXX_LOAD_FACTOR_H

#pragma GCC system_header

#include <bits/c++config.h>

namespace std
{
namespace __detail
{

// The product, rounded down.
size_t __elements_in(size_t __buckets, float __load_factor) noexcept;

// The quotient, rounded up.  It is at most half of size_t's range.
size_t __buckets_for(size_t __elements, float __load_factor) noexcept;

} // namespace __detail
} // namespace std

#endif

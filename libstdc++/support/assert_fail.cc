// SPDX-License-Identifier: BSD-2-Clause
// For the checks that -D_GLIBCXX_ASSERTIONS turns on.
#include <bits/c++config.h>

void std::__glibcxx_assert_fail(const char *, int, const char *, const char *condition) noexcept
{
    __fatal(condition ? condition : "undefined behaviour");
}

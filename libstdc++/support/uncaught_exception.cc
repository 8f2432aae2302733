// SPDX-License-Identifier: BSD-2-Clause
#include <exception>

bool std::uncaught_exception() noexcept
{
    return false;
}

int std::uncaught_exceptions() noexcept
{
    return 0;
}

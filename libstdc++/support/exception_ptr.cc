// SPDX-License-Identifier: BSD-2-Clause
// Nothing is ever thrown, so every exception_ptr is null.  Coroutines still name these.
#include <exception>

std::exception_ptr std::current_exception() noexcept
{
    return nullptr;
}

void std::rethrow_exception(exception_ptr) // NOLINT(performance-unnecessary-value-param)
{
    terminate();
}

void std::exception_ptr::_M_addref() noexcept
{
}

void std::exception_ptr::_M_release() noexcept
{
}

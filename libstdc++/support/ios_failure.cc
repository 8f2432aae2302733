// SPDX-License-Identifier: BSD-2-Clause
// The library never throws this, but a program may still make one.
#include <ios>

std::ios_base::failure::failure(const string &__str) : failure(__str, io_errc::stream)
{
}

std::ios_base::failure::failure(const string &__str, const error_code &code)
    : system_error(code, __str)
{
}

std::ios_base::failure::failure(const char *__str, const error_code &code)
    : system_error(code, __str)
{
}

std::ios_base::failure::~failure() noexcept = default;

const char *std::ios_base::failure::what() const noexcept
{
    return runtime_error::what();
}

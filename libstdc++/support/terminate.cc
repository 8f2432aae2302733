// SPDX-License-Identifier: BSD-2-Clause
#include <exception>
#include <utility>

static std::terminate_handler handler;

std::terminate_handler std::set_terminate(terminate_handler next) noexcept
{
    return std::exchange(handler, next);
}

std::terminate_handler std::get_terminate() noexcept
{
    return handler;
}

void std::terminate() noexcept
{
    if (handler)
        handler();
    __fatal("terminate called");
}

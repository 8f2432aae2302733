// SPDX-License-Identifier: BSD-2-Clause
#include <exception>
#include <utility>

static void stop()
{
    __fatal("terminate called");
}

static std::terminate_handler handler = stop;

std::terminate_handler std::set_terminate(terminate_handler next) noexcept
{
    return std::exchange(handler, next ? next : stop);
}

std::terminate_handler std::get_terminate() noexcept
{
    return handler;
}

void std::terminate() noexcept
{
    handler();
    __builtin_abort();
}

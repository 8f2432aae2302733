// SPDX-License-Identifier: BSD-2-Clause
#include "new_handler.h"

#include <new>
#include <utility>

static std::new_handler handler;

std::new_handler std::set_new_handler(new_handler next) noexcept
{
    return std::exchange(handler, next);
}

std::new_handler std::get_new_handler() noexcept
{
    return handler;
}

bool __call_new_handler()
{
    if (!handler)
        return false;
    handler();
    return true;
}

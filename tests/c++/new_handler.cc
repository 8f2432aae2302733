// SPDX-License-Identifier: BSD-2-Clause
// A failed new tries again for as long as a handler is set.
// test: run sets=lib16c_O,far+Os
// test: run -flto
#include "check.h"

#include <new>

static volatile std::size_t too_much = 0x7000'0000;
static void *volatile kept;
static int calls;

static void give_up_at_last()
{
    if (++calls == 3)
        std::set_new_handler(nullptr);
}

int main()
{
    CHECK(!std::set_new_handler(give_up_at_last) && std::get_new_handler() == give_up_at_last);
    kept = new (std::nothrow) char[too_much];
    CHECK(!kept && calls == 3);
}

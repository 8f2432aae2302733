/* SPDX-License-Identifier: BSD-2-Clause */
/* Small data with C++'s hidden variables and indirect calls, and with the library's own objects. */
/* test: run sets=lib16c_O,lib16cp_far_Os -msmall-data */
/* test: run -msmall-data -O0 */
#include "check.h"

#include <csetjmp>
#include <string>

namespace
{
volatile int trail;
std::jmp_buf escape;

struct First {
    virtual void first() = 0;
};

struct Second {
    virtual void second() = 0;
};

struct Both final : First, Second {
    Both()
    {
        trail = 1;
    }
    void first() override
    {
        trail = trail * 10 + 2;
    }
    void second() override
    {
        trail = trail * 10 + 3;
        std::longjmp(escape, 1);
    }
} both;
} // namespace

template <typename T> struct Counter {
    static T count;
};
template <typename T> T Counter<T>::count = 4;

std::string &name()
{
    static std::string text(20, 'x');
    return text;
}

int main()
{
    static First *volatile first = &both;
    static Second *volatile second = &both;

    first->first();
    if (setjmp(escape) == 0)
        second->second();
    CHECK(trail == 123 && ++Counter<long>::count == 5);
    name() += "y";
    CHECK(name().size() == 21);
    return 0;
}

/* SPDX-License-Identifier: BSD-2-Clause */
/* A thunk moves "this" to the whole object, in registers and, when variadic, on the stack. */
/* test: run -O0 -g */
/* test: run -O2 */
#include "check.h"
#include <cstdarg>

struct first {
    long padding = 1;
    virtual void unused()
    {
    }
};

struct second {
    virtual long plain(long amount) = 0;
    virtual long variadic(int count, ...) = 0;
};

template <typename base> struct whole : first, base {
    long own = 70000;

    long plain(long amount) override
    {
        return own + amount;
    }

    long variadic(int count, ...) override
    {
        va_list rest;
        va_start(rest, count);
        long sum = own + count + va_arg(rest, long);
        va_end(rest);
        return sum;
    }
};

struct shared : virtual second {
    long more = 2;
};

__attribute__((noipa)) static void check(second &object)
{
    CHECK(object.plain(5) == 70005);
    CHECK(object.variadic(1, 20L) == 70021);
}

int main()
{
    whole<second> fixed_offset;
    whole<shared> virtual_offset;
    check(fixed_offset);
    check(virtual_offset);
    return 0;
}

// SPDX-License-Identifier: BSD-2-Clause
// What would throw elsewhere stops the program with a short message.
// test: run -DCASE=0
// test: run -DCASE=5
// expect-status: 134
// expect-message: bad_alloc
// test: run -DCASE=1
// expect-status: 134
// expect-message: pure virtual call
// test: run -DCASE=2
// expect-status: 134
// expect-message: vector::_M_range_check: out of range
// test: run -DCASE=3
// expect-status: 134
// expect-message: bad_optional_access
// test: run -DCASE=4
// expect-status: 134
// expect-message: basic_string::substr: out of range
#include "check.h"

#include <new>
#include <optional>
#include <string>
#include <vector>

struct Abstract {
    Abstract()
    {
        Abstract *volatile self = this;
        self->work(); // NOLINT(clang-analyzer-cplusplus.PureVirtualCall)
    }
    virtual void work() = 0;
};

struct Concrete : Abstract {
    void work() override
    {
    }
};

static volatile std::size_t too_much = 0x7000'0000;
static void *volatile kept;

int main()
{
    CHECK(!(kept = new (std::nothrow) char[too_much]));
    switch (CASE) {
    case 0:
        kept = new char[too_much];
        break;
    case 1:
        kept = new Concrete;
        break;
    case 2:
        return std::vector<int>(3).at(too_much);
    case 3:
        return std::optional<int>().value();
    case 4:
        return std::string("abc").substr(too_much)[0];
    default:
        kept = new long[too_much];
    }
}

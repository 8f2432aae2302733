// SPDX-License-Identifier: BSD-2-Clause
// A program's operator delete gets only blocks from its own operator new, nothrow ones included.
// test: run sets=lib16c_O,far+Os
// test: run -flto
// test: run -DARRAYS
#include "check.h"

#include <algorithm>
#include <iterator>
#include <new>

#ifdef ARRAYS
#define REPLACED_NEW operator new[]
#define REPLACED_DELETE operator delete[]
#else
#define REPLACED_NEW operator new
#define REPLACED_DELETE operator delete
#endif

alignas(32) static char arena[256];
static volatile int taken, given_back;

void *REPLACED_NEW(std::size_t)
{
    taken++;
    return arena;
}

void *REPLACED_NEW(std::size_t size, std::align_val_t)
{
    return REPLACED_NEW(size);
}

void REPLACED_DELETE(void *block) noexcept
{
    CHECK(block == arena);
    given_back++;
}

void REPLACED_DELETE(void *block, std::size_t) noexcept
{
    REPLACED_DELETE(block);
}

static void *volatile kept;

int main()
{
    kept = operator new[](10, std::nothrow);
    CHECK(kept == arena && taken == 1);
    kept = operator new[](10, std::align_val_t{ 32 }, std::nothrow);
    CHECK(kept == arena && taken == 2);

    // stable_sort asks for its buffer with a nothrow new.
    int values[] = { 5, 3, 9, 1, 7, 2, 8 };
    std::stable_sort(std::begin(values), std::end(values));
    CHECK(std::is_sorted(std::begin(values), std::end(values)));
#ifdef ARRAYS
    CHECK(taken == 2 && given_back == 0);
#else
    CHECK(taken == 3 && given_back == 1);
#endif
}

// SPDX-License-Identifier: BSD-2-Clause
// Every form of operator new.  All are weak, since a program may replace any of them.
//
// A nothrow form cannot call our plain one, which stops the program.  But it must call a
// replacement, because the program's operator delete will be given the block.
#include "new_handler.h"

#include <bits/functexcept.h>
#include <cstdlib>
#include <new>

using std::align_val_t;
using std::nothrow_t;
using std::size_t;

const nothrow_t std::nothrow{};

// new_handler.cc displaces this.  So a program that sets no handler has no call through a pointer,
// for which crstack would need a hint.
[[gnu::weak]] bool __call_new_handler()
{
    return false;
}

static void *allocate(size_t size)
{
    return std::malloc(size ? size : 1);
}

static void *allocate(size_t size, align_val_t alignment)
{
    size_t mask = static_cast<size_t>(alignment) - 1;
    size_t rounded = ((size ? size : 1) + mask) & ~mask;
    return rounded < size ? nullptr : std::aligned_alloc(mask + 1, rounded);
}

template <typename... Request>
[[gnu::always_inline]] static inline void *or_null(Request... request)
{
    for (;;) {
        if (void *block = allocate(request...))
            return block;
        if (!__call_new_handler())
            return nullptr;
    }
}

template <typename... Request> static void *or_stop(Request... request)
{
    void *block = or_null(request...);
    if (!block)
        std::__throw_bad_alloc();
    return block;
}

// Our plain forms have second names, which a replacement does not take over.
extern "C" {
static void *own_new(size_t size)
{
    return or_stop(size);
}

static void *own_aligned_new(size_t size, align_val_t alignment)
{
    return or_stop(size, alignment);
}

static void *own_array_new(size_t size)
{
    return operator new(size);
}

static void *own_aligned_array_new(size_t size, align_val_t alignment)
{
    return operator new(size, alignment);
}
}

[[gnu::weak, gnu::alias("own_new")]] void *operator new(size_t);
[[gnu::weak, gnu::alias("own_aligned_new")]] void *operator new(size_t, align_val_t);
[[gnu::weak, gnu::alias("own_array_new")]] void *operator new[](size_t);
[[gnu::weak, gnu::alias("own_aligned_array_new")]] void *operator new[](size_t, align_val_t);

[[gnu::weak]] void *operator new(size_t size, const nothrow_t &) noexcept
{
    void *(*plain)(size_t) = operator new;
    return plain != own_new ? plain(size) : or_null(size);
}

[[gnu::weak]] void *operator new(size_t size, align_val_t alignment, const nothrow_t &) noexcept
{
    void *(*plain)(size_t, align_val_t) = operator new;
    return plain != own_aligned_new ? plain(size, alignment) : or_null(size, alignment);
}

[[gnu::weak]] void *operator new[](size_t size, const nothrow_t &tag) noexcept
{
    void *(*plain)(size_t) = operator new[];
    return plain != own_array_new ? plain(size) : operator new(size, tag);
}

[[gnu::weak]] void *operator new[](size_t size, align_val_t alignment,
                                   const nothrow_t &tag) noexcept
{
    void *(*plain)(size_t, align_val_t) = operator new[];
    return plain != own_aligned_array_new ? plain(size, alignment)
                                          : operator new(size, alignment, tag);
}

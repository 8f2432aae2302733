// SPDX-License-Identifier: BSD-2-Clause
// Upstream's versions call the plain operator new and catch its exception; ours would stop instead.
// These are weak, since a program may replace any one of them.
#include <cstdlib>
#include <new>

template <typename Allocate> static void *allocate_or_null(Allocate allocate)
{
    for (;;) {
        void *block = allocate();
        std::new_handler handler = std::get_new_handler();
        if (block || !handler)
            return block;
        handler();
    }
}

[[gnu::weak]] void *operator new(std::size_t size, const std::nothrow_t &) noexcept
{
    return allocate_or_null([=] { return std::malloc(size ? size : 1); });
}

[[gnu::weak]] void *operator new(std::size_t size, std::align_val_t alignment,
                                 const std::nothrow_t &) noexcept
{
    std::size_t mask = static_cast<std::size_t>(alignment) - 1;
    std::size_t rounded = ((size ? size : 1) + mask) & ~mask;
    if (rounded < size)
        return nullptr;
    return allocate_or_null([=] { return std::aligned_alloc(mask + 1, rounded); });
}

[[gnu::weak]] void *operator new[](std::size_t size, const std::nothrow_t &tag) noexcept
{
    return operator new(size, tag);
}

[[gnu::weak]] void *operator new[](std::size_t size, std::align_val_t alignment,
                                   const std::nothrow_t &tag) noexcept
{
    return operator new(size, alignment, tag);
}

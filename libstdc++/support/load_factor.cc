// SPDX-License-Identifier: BSD-2-Clause
#include <bits/load_factor.h>
#include <cstdint>

static constexpr int fraction_bits = 23;
static constexpr int exponent_bias = 127;
static constexpr std::uint32_t leading_bit = std::uint32_t{ 1 } << fraction_bits;
static constexpr std::uint32_t bits_of_one = exponent_bias * leading_bit;

std::size_t std::__detail::__elements_in(size_t __buckets, float __load_factor) noexcept
{
    auto bits = __builtin_bit_cast(uint32_t, __load_factor);
    uint64_t product = uint64_t{ __buckets } * ((bits & (leading_bit - 1)) | leading_bit);
    int exponent = static_cast<uint8_t>(bits >> fraction_bits) - exponent_bias - fraction_bits;
    for (; exponent < 0; exponent++)
        product /= 2;
    for (; exponent > 0 && product <= SIZE_MAX; exponent--)
        product *= 2;
    return product > SIZE_MAX ? SIZE_MAX : static_cast<size_t>(product);
}

std::size_t std::__detail::__buckets_for(size_t __elements, float __load_factor) noexcept
{
    if (__elements == 0 || __builtin_bit_cast(uint32_t, __load_factor) == bits_of_one)
        return __elements;
    // A search, since a 64-bit division would cost every program far more bytes.
    size_t too_few = 0;
    for (size_t bit = SIZE_MAX / 4 + 1; bit; bit /= 2)
        if (__elements_in(too_few | bit, __load_factor) < __elements)
            too_few |= bit;
    return too_few + 1;
}

// SPDX-License-Identifier: BSD-2-Clause
// Hash tables obey their load factor, a float, without -KFemulation.
// test: run sets=lib16c_O,far+Os
#include "check.h"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>

using std::__detail::__buckets_for;
using std::__detail::__elements_in;

static void check_load(float factor, std::size_t least_buckets, std::size_t most_buckets)
{
    std::unordered_set<int> numbers;
    numbers.max_load_factor(factor);
    for (int n = 0; n < 300; n++)
        numbers.insert(n);
    CHECK(numbers.bucket_count() >= least_buckets && numbers.bucket_count() <= most_buckets);
}

int main()
{
    std::unordered_map<std::string, long> squares;
    for (long n = 0; n < 300; n++)
        squares[std::to_string(n)] = n * n;
    CHECK(squares.size() == 300 && squares.bucket_count() >= 300);
    CHECK(squares.at("299") == 89401 && squares.count("300") == 0);

    check_load(0.25F, 1200, 2600);
    check_load(10, 30, 70);

    CHECK(__elements_in(7, 0.75F) == 5 && __elements_in(3, 0x1p30F) == 0xc0000000);
    CHECK(__elements_in(4, 0x1p30F) == SIZE_MAX && __elements_in(1, __builtin_inff()) == SIZE_MAX);
    CHECK(__elements_in(SIZE_MAX, 1e-20F) == 0 && __elements_in(0, 1e30F) == 0);
    CHECK(__buckets_for(6, 0.75F) == 8 && __buckets_for(7, 0.75F) == 10);
    CHECK(__buckets_for(1, 1e30F) == 1 && __buckets_for(0, 0.5F) == 0);
}

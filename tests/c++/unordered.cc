// SPDX-License-Identifier: BSD-2-Clause
// Hash tables keep their load factor in a float.
// test: run sets=lib16c_O,far+Os -KFemulation
#include "check.h"

#include <string>
#include <unordered_map>

int main()
{
    std::unordered_map<std::string, long> squares;
    for (long n = 0; n < 300; n++)
        squares[std::to_string(n)] = n * n;
    CHECK(squares.size() == 300 && squares.bucket_count() >= 300);
    CHECK(squares.at("299") == 89401 && squares.count("300") == 0);
}

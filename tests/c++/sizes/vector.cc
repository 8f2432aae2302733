// SPDX-License-Identifier: BSD-2-Clause
#include <algorithm>
#include <vector>

static volatile int count = 40;

int main()
{
    std::vector<int> numbers;
    for (int n = count; n > 0; n--)
        numbers.push_back(
            n); // NOLINT(performance-inefficient-vector-operation): growth is measured.
    std::sort(numbers.begin(), numbers.end());
    return numbers.front() != 1;
}

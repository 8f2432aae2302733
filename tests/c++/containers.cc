// SPDX-License-Identifier: BSD-2-Clause
// Containers, algorithms and today's staples, where int has 16 bits and size_t 32.
// test: run sets=lib16c_O,lib16cp_near_Os -std=c++20
// test-long: run sets=all -std=c++20
#include "check.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

static void sequences()
{
    std::vector<int> numbers(100);
    std::generate(numbers.begin(), numbers.end(), [n = 0]() mutable { return n = (n + 37) % 100; });
    std::sort(numbers.begin(), numbers.end());
    CHECK(numbers.front() == 0 && numbers[57] == 57 && numbers.back() == 99);

    std::list<int> list(numbers.begin(), numbers.begin() + 5);
    list.reverse();
    std::deque<long> deque(list.begin(), list.end());
    deque.push_front(70000);
    CHECK(std::accumulate(deque.begin(), deque.end(), 0L) == 70010 && deque[1] == 4);

    std::array<int, 4> array{ 1, 2, 3, 4 };
    CHECK(std::span(array).subspan(1, 2).back() == 3);
    CHECK(std::bitset<40>(0x8000010001ULL).count() == 3);
}

static void strings()
{
    std::string big(70000, 'x');
    big[69998] = 'y';
    CHECK(big.find('y') == 69998 && std::string_view(big).substr(69997) == "xyx");
    CHECK(std::to_string(-2147483647L - 1) == "-2147483648" && std::stol("70000") == 70000);

    std::map<std::string, int> counts;
    for (const char *word : { "b", "a rather longer word", "b" })
        counts[word]++;
    CHECK(counts.size() == 2 && counts.begin()->second == 1 && counts.at("b") == 2);
}

static void owners()
{
    auto unique = std::make_unique<long>(70000);
    std::shared_ptr<long> shared = std::move(unique);
    std::function<long(int)> add = [shared](int n) { return *shared + n; };
    CHECK(shared.use_count() == 2 && add(5) == 70005);

    std::optional<int> maybe;
    CHECK(maybe.value_or(3) == 3);
    std::variant<int, std::string> either = "text";
    CHECK(std::get<std::string>(either) == "text");
}

int main()
{
    sequences();
    strings();
    owners();
}

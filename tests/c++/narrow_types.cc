// SPDX-License-Identifier: BSD-2-Clause
// Places where upstream's library relies on a 32-bit int or a wide double.
// test: run -Wl,--stack-size=64K
// test: run -std=c++20 -Wl,--stack-size=64K
#include "check.h"

#include <charconv>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <memory_resource>
#include <sstream>
#include <string_view>
#include <vector>

template <typename Number> static bool is_spelt(Number number, int base, std::string_view expected)
{
    char text[20];
    const char *end = std::to_chars(text, std::end(text), number, base).ptr;
    return std::string_view(text, std::size_t(end - text)) == expected;
}

static void check_large_bases()
{
    CHECK(is_spelt(4000000000UL, 36, "1u5hvr4") && is_spelt(83521L, 17, "10000"));
    CHECK(is_spelt(65535U, 32, "1vvv") && is_spelt(UINT64_MAX, 36, "3w5e11264sgsf"));
}

#if __cplusplus >= 202002L
using namespace std::chrono;

static void check_calendar()
{
    static_assert(year(30000) - year(-30000) == years(60000));
    static_assert(year(-30000) + years(60000) == year(30000));
    CHECK(std::format("{:%j}", days(70000)) == "70000");
}

template <typename Duration> static bool parses_as(const char *text, Duration expected)
{
    std::istringstream in(text);
    Duration found{};
    return from_stream(in, "%S", found) && found == expected;
}

static void check_fractions_of_seconds()
{
    CHECK(parses_as("59.999999", 59999999us) && parses_as("07.123456789", 7123456789ns));
    CHECK(parses_as("1.5", 1500ms) && parses_as("42", 42000ms) && !parses_as("x", 0ms));
    CHECK(parses_as("2.333333", duration<long, std::ratio<1, 3>>(7)));
}
#endif

static void check_weekday()
{
    std::tm date{};
    std::istringstream("2099-12-31") >> std::get_time(&date, "%Y-%m-%d");
    CHECK(date.tm_wday == 4);
}

static void check_wide_field()
{
    std::ostringstream out;
    out.width(40000);
    out << 5;
    CHECK(out.str().size() == 40000 && out.str().substr(39998) == " 5");
}

static void check_large_file_buffer()
{
    std::vector<char> buffer(50000, 'x');
    std::ofstream("file").write(buffer.data(), 50000);
    std::ifstream in;
    in.rdbuf()->pubsetbuf(buffer.data(), 50000);
    in.open("file");
    CHECK(in.get() == 'x' && in.tellg() == 1);
}

// Without -KFemulation, any arithmetic in floating point would stop the program.
static void check_memory_resources()
{
    char start[64];
    std::pmr::monotonic_buffer_resource arena(start, sizeof start);
    std::pmr::pool_options small_chunks;
    small_chunks.max_blocks_per_chunk = 16;
    std::pmr::unsynchronized_pool_resource pool(small_chunks, &arena);
    std::pmr::vector<std::pmr::vector<long>> rows(&pool);
    for (long n = 0; n < 300; n++)
        rows.emplace_back(1, n);
    for (std::size_t n = 0; n < 300; n++)
        CHECK(rows[n][0] == long(n));
}

int main()
{
    check_large_bases();
#if __cplusplus >= 202002L
    check_calendar();
    check_fractions_of_seconds();
#endif
    check_weekday();
    check_wide_field();
    check_large_file_buffer();
    check_memory_resources();
}

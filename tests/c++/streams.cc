// SPDX-License-Identifier: BSD-2-Clause
// Integers, strings and files need no floating point.
// test: run sets=lib16c_O,lib16c_near_Os,lib16cp_far_O
// test: run -std=c++98 -O0
// test-long: run sets=all
// expect-output: hello42 -32768 2147483647 0xbeef [  true] 1.234.567
#include "check.h"

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

struct Grouped : std::numpunct<char> {
    char do_thousands_sep() const
    {
        return '.';
    }
    std::string do_grouping() const
    {
        return "\3";
    }
};

static void files()
{
    std::ofstream out("numbers.txt");
    out << 70000L << ' ' << 40000L << "\nsecond line\n";
    out.close();
    std::ifstream in("numbers.txt");
    CHECK(in.rdbuf()->in_avail() == 24);
    long fits = 0;
    int too_big = 0;
    CHECK(in >> fits && fits == 70000);
    CHECK(!(in >> too_big) && too_big == 32767);
    in.clear();
    std::string line;
    CHECK(std::getline(in >> std::ws, line) && line == "second line");
    CHECK(in.seekg(1) >> fits && fits == 0);
    CHECK(!std::ifstream("missing.txt"));
}

int main()
{
    files();
    std::ostringstream text;
    text.imbue(std::locale(text.getloc(), new Grouped));
    text << 1234567L;
    std::cout << "hello" << 42 << ' ' << -32767 - 1 << ' ' << 2147483647L << ' ' << std::showbase
              << std::hex << 0xbeefU << " [" << std::setw(6) << std::boolalpha << true << "] "
              << text.str() << std::endl;
}

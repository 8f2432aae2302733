/* SPDX-License-Identifier: BSD-2-Clause */
/* The C++ library's classes and enumerations keep their layout too. */
/* test: run sets=lib16c_O,lib16cp_O -fpack-struct -fshort-enums */
#include "check.h"

#include <map>
#include <sstream>

struct Record {
    char tag;
    int value;
};

int main()
{
    std::map<char, long> table{ { 'a', 70000L } };
    std::ostringstream text;

    CHECK(sizeof(Record) == 3 && sizeof(std::ios_base::iostate) > 1);
    text << std::hex << table['a'];
    CHECK(text.good() && text.str() == "11170");
    return 0;
}

// SPDX-License-Identifier: BSD-2-Clause
// Facets that are made on demand behave as if every locale held them.
// test: run -KFemulation
#include "check.h"

#include <iomanip>
#include <locale>
#include <sstream>

struct Bracketed : std::num_put<char> {
    iter_type do_put(iter_type out, std::ios_base &io, char fill, long value) const override
    {
        *out++ = '[';
        out = std::num_put<char>::do_put(out, io, fill, value);
        *out++ = ']';
        return out;
    }
};

template <int> struct Own : std::locale::facet {
    static inline std::locale::id id;
};

template <typename T> static std::string shown(const std::locale &locale, const T &value)
{
    std::ostringstream out;
    out.imbue(locale);
    out << value;
    return out.str();
}

static void check_classes(const std::locale &locale)
{
    for (int code = 0; code < 256; code++) {
        char letter = static_cast<char>(code);
        CHECK(std::isblank(letter, locale) == (letter == ' ' || letter == '\t'));
        CHECK(std::isprint(letter, locale) == (letter >= ' ' && letter <= '~'));
    }
}

int main()
{
    const std::locale &classic = std::locale::classic();
    check_classes(classic);
    CHECK(!std::has_facet<Own<0>>(classic) && !std::has_facet<Own<1>>(classic));
    CHECK(std::has_facet<Own<2>>(std::locale(classic, new Own<2>)));
    CHECK(std::has_facet<std::collate<char>>(classic));

    std::locale bracketed(classic, new Bracketed);
    CHECK(shown(bracketed, 7) == "[7]" && shown(classic, 7) == "7");
    CHECK(shown(std::locale(bracketed, classic, std::locale::numeric), 7) == "7");
    CHECK(shown(std::locale(bracketed, classic, std::locale::time), 7) == "[7]");
    CHECK(shown(bracketed.combine<std::num_put<char>>(classic), 7) == "7");
    CHECK(shown(classic.combine<std::num_put<char>>(bracketed), 7) == "[7]");

    std::tm date = {};
    date.tm_year = 104;
    CHECK(shown(classic, std::put_time(&date, "%Y %b")) == "2004 Jan");
    CHECK(shown(std::locale("C"), std::put_money(std::string("123"))) == "123");
}

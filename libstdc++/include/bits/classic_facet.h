// SPDX-License-Identifier: BSD-2-Clause
// The standard facets that the classic locale leaves out until a program asks for one.
#ifndef _GLIBCXX_CLASSIC_FACET_H
#define _GLIBCXX_CLASSIC_FACET_H

#pragma GCC system_header

#include <bits/localefwd.h>
#include <new>

namespace std
{

template <typename _CharT> class __timepunct;

template <typename _Facet> struct __is_on_demand {
    enum { __value = 0 };
};
template <typename _Facet> struct __is_on_demand<const _Facet> : __is_on_demand<_Facet> {
};

#define _GLIBCXX_ON_DEMAND(...)                                                                    \
    template <> struct __is_on_demand<__VA_ARGS__ /* C++98 needs a space. */> {                    \
        enum { __value = 1 };                                                                      \
    }
_GLIBCXX_ON_DEMAND(codecvt<char, char, mbstate_t>);
_GLIBCXX_ON_DEMAND(num_get<char>);
_GLIBCXX_ON_DEMAND(num_put<char>);
_GLIBCXX_ON_DEMAND(collate<char>);
_GLIBCXX_ON_DEMAND(moneypunct<char, false>);
_GLIBCXX_ON_DEMAND(moneypunct<char, true>);
_GLIBCXX_ON_DEMAND(money_get<char>);
_GLIBCXX_ON_DEMAND(money_put<char>);
_GLIBCXX_ON_DEMAND(__timepunct<char>);
_GLIBCXX_ON_DEMAND(time_get<char>);
_GLIBCXX_ON_DEMAND(time_put<char>);
_GLIBCXX_ON_DEMAND(messages<char>);
#if __cplusplus >= 201103L
_GLIBCXX_ON_DEMAND(codecvt<char16_t, char, mbstate_t>);
_GLIBCXX_ON_DEMAND(codecvt<char32_t, char, mbstate_t>);
#ifdef _GLIBCXX_USE_CHAR8_T
_GLIBCXX_ON_DEMAND(codecvt<char16_t, char8_t, mbstate_t>);
_GLIBCXX_ON_DEMAND(codecvt<char32_t, char8_t, mbstate_t>);
#endif
#endif
#undef _GLIBCXX_ON_DEMAND

// _S_get() gives what an empty slot of a locale stands for: for most types, nothing.
template <typename _Facet, bool = __is_on_demand<_Facet>::__value> struct __classic_facet {
    static const _Facet *_S_get()
    {
        return 0;
    }
};

template <typename _Facet> struct __classic_facet<const _Facet, true> : __classic_facet<_Facet> {
};

template <typename _Facet> struct __classic_facet<_Facet, true> {
    static void *_S_storage()
    {
        static char __bytes[sizeof(_Facet)] __attribute__((__aligned__(__alignof__(_Facet))));
        return __bytes;
    }

    static const _Facet *_S_get()
    {
        static const _Facet *__facet;
        // A reference count of 1 keeps it from being deleted.
        if (!__facet)
            __facet = ::new (_S_storage()) _Facet(size_t(1));
        return __facet;
    }
};

} // namespace std

#endif

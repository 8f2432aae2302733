// SPDX-License-Identifier: BSD-2-Clause
// How a stream calls its num_put and num_get facets.
#ifndef _GLIBCXX_STREAM_NUMBERS_H
#define _GLIBCXX_STREAM_NUMBERS_H

#pragma GCC system_header

#include <bits/locale_facets.h>

namespace std
{

// Stands for the facet that the stream's locale has installed or, if that is null, for the classic
// one.  Making the classic facet would link its vtable, and so the code for every type, floating
// point included.  Its functions use no member, so they are called by name, on its bare storage.
template <typename _Facet> struct __stream_numbers {
    typedef typename _Facet::iter_type _Iter;
    typedef typename _Facet::char_type _CharT;
    typedef typename __truth_type<__is_on_demand<_Facet>::__value>::__type _HasClassic;

    explicit __stream_numbers(const _Facet *__installed) : _M_installed(__installed)
    {
    }

    template <typename _ValueT>
    _Iter put(_Iter __out, ios_base &__io, _CharT __fill, _ValueT __v) const
    {
        if (_M_installed)
            return _M_installed->put(__out, __io, __fill, __v);
        return _S_put(_HasClassic(), __out, __io, __fill, __v);
    }

    template <typename _ValueT>
    _Iter get(_Iter __in, _Iter __end, ios_base &__io, ios_base::iostate &__err, _ValueT &__v) const
    {
        if (_M_installed)
            return _M_installed->get(__in, __end, __io, __err, __v);
        return _S_get(_HasClassic(), __in, __end, __io, __err, __v);
    }

  private:
    static const _Facet *_S_classic()
    {
        return static_cast<const _Facet *>(__classic_facet<_Facet>::_S_storage());
    }

    template <typename _ValueT>
    static _Iter _S_put(__true_type, _Iter __out, ios_base &__io, _CharT __fill, _ValueT __v)
    {
        return _S_classic()->_Facet::do_put(__out, __io, __fill, __v);
    }

    template <typename _ValueT>
    static _Iter _S_put(__false_type, _Iter, ios_base &, _CharT, _ValueT)
    {
        __throw_bad_cast();
    }

    template <typename _ValueT>
    static _Iter _S_get(__true_type, _Iter __in, _Iter __end, ios_base &__io,
                        ios_base::iostate &__err, _ValueT &__v)
    {
        return _S_classic()->_Facet::do_get(__in, __end, __io, __err, __v);
    }

    template <typename _ValueT>
    static _Iter _S_get(__false_type, _Iter, _Iter, ios_base &, ios_base::iostate &, _ValueT &)
    {
        __throw_bad_cast();
    }

    const _Facet *_M_installed;
};

} // namespace std

#endif

// SPDX-License-Identifier: BSD-2-Clause
// -fglobal-std includes this first, for programs that use the library's names without std::.
#ifndef _GLIBCXX_GLOBAL_STD_H
#define _GLIBCXX_GLOBAL_STD_H

#pragma GCC system_header

namespace std
{
}
using namespace std;

#endif

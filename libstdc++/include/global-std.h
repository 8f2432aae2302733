// SPDX-License-Identifier: BSD-2-Clause
// -fglobal-std includes this first, for programs that use the library's names without std::.
#pragma GCC system_header

namespace std
{
}
using namespace std;

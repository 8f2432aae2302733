# SPDX-License-Identifier: BSD-2-Clause
# clang has no -fglobal-std.
lint-flags.tests/c++/global_std.cc := -std=gnu++98 -include global-std.h

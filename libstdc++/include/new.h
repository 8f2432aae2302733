// SPDX-License-Identifier: BSD-2-Clause
// <new> as it was spelled before namespaces.
#include <global-std.h>
#include <new>

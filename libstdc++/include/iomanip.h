// SPDX-License-Identifier: BSD-2-Clause
// <iomanip> as it was spelled before namespaces.
#include <global-std.h>
#include <iomanip>

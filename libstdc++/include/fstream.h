// SPDX-License-Identifier: BSD-2-Clause
// <fstream> as it was spelled before namespaces.
#include <fstream>
#include <global-std.h>

// SPDX-License-Identifier: BSD-2-Clause
// <iostream> as it was spelled before namespaces.
#include <global-std.h>
#include <iostream>

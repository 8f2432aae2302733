// SPDX-License-Identifier: BSD-2-Clause
// The whole STL, as it was spelled before namespaces.
#include <global-std.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <iterator>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <utility>
#include <vector>

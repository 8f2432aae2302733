// SPDX-License-Identifier: BSD-2-Clause
// For -fthreadsafe-statics.  An interrupt handler cannot wait for the code that it has interrupted,
// so meeting a static that is being initialised is an error.
#include <cxxabi.h>

// The ABI gives the guard's first byte its meaning, and leaves the rest to us.
enum { DONE, BUSY };

static bool *flag(__cxxabiv1::__guard *guard, int which)
{
    return reinterpret_cast<bool *>(guard) + which;
}

int __cxxabiv1::__cxa_guard_acquire(__guard *guard)
{
    bool was_busy = __atomic_test_and_set(flag(guard, BUSY), __ATOMIC_ACQUIRE);
    if (*flag(guard, DONE))
        return 0;
    if (was_busy)
        __fatal("static used during its initialisation");
    return 1;
}

void __cxxabiv1::__cxa_guard_release(__guard *guard) noexcept
{
    *flag(guard, DONE) = true;
}

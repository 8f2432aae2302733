// SPDX-License-Identifier: BSD-2-Clause
// Where the library would throw, the program stops.  These are weak, since firmware often brings
// some of its own.
#include <bits/functexcept.h>

#define STOP_NAMED(name)                                                                           \
    [[gnu::weak]] void std::__throw_##name()                                                       \
    {                                                                                              \
        __fatal(#name);                                                                            \
    }
#define STOP_WITH_MESSAGE(name)                                                                    \
    [[gnu::weak]] void std::__throw_##name(const char *message)                                    \
    {                                                                                              \
        __fatal(message);                                                                          \
    }

STOP_NAMED(bad_alloc)
STOP_NAMED(bad_array_new_length)
STOP_NAMED(bad_cast)
STOP_NAMED(bad_exception)
STOP_NAMED(bad_typeid)

STOP_WITH_MESSAGE(domain_error)
STOP_WITH_MESSAGE(invalid_argument)
STOP_WITH_MESSAGE(ios_failure)
STOP_WITH_MESSAGE(length_error)
STOP_WITH_MESSAGE(logic_error)
STOP_WITH_MESSAGE(out_of_range)
STOP_WITH_MESSAGE(overflow_error)
STOP_WITH_MESSAGE(range_error)
STOP_WITH_MESSAGE(runtime_error)
STOP_WITH_MESSAGE(underflow_error)

[[gnu::weak]] void std::__throw_ios_failure(const char *message, int)
{
    __fatal(message);
}

/* SPDX-License-Identifier: BSD-2-Clause */
#include "cxx_names.h"

#include <libiberty/demangle.h>

void demangle_functions(struct firmware *firmware)
{
    for (size_t i = 0; i < firmware->function_count; i++)
        firmware->functions[i].source_name =
            cplus_demangle_v3(symbol_c_name(&firmware->functions[i]), DMGL_PARAMS);
}

char *qualified_name(const char *c_name)
{
    return cplus_demangle_v3(c_name, DMGL_NO_OPTS);
}

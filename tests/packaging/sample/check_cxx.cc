/* SPDX-License-Identifier: BSD-2-Clause */
#include "scale.h"
#include <vector>

int main()
{
    std::vector<long> values{ 7, 70 };
    return scale(values.back()) != 10000;
}

// SPDX-License-Identifier: BSD-2-Clause
// Streams, complex numbers and limits, where double has 32 bits.
// test: run sets=lib16c_O,lib16cp_Os -KFemulation
// test-long: run sets=all -KFemulation
// expect-output: 70000.2 1.000e-15 (-5,10) 5 0.250000
#include "check.h"

#include <complex>
#include <iomanip>
#include <iostream>
#include <limits>
#include <sstream>

static_assert(std::numeric_limits<double>::digits == 24);

int main()
{
    double read = 0;
    std::complex<double> z;
    std::istringstream in("70000.25 (3,4) 1e39");
    CHECK(in >> read >> z && read == 70000.25);
    double huge = 0;
    CHECK(!(in >> huge) && huge == std::numeric_limits<double>::max());

    std::cout << read << ' ' << std::scientific << std::setprecision(3) << 1e-15 << ' '
              << std::defaultfloat << z * std::complex<double>(1, 2) << ' ' << std::abs(z) << ' '
              << std::to_string(0.25) << '\n';
}

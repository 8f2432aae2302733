// SPDX-License-Identifier: BSD-2-Clause
// A program in the style of the manual's library, whose names have no std::.
// test: run warnings=default -fglobal-std
// expect-output: 3 apples
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

typedef unsigned char byte;

int main()
{
    vector<byte> counts(4, 1);
    counts[2] = 3;
    cout << int(*max_element(counts.begin(), counts.end())) << string(" apples") << endl;
}

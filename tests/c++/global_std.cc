// SPDX-License-Identifier: BSD-2-Clause
// A program in the style of the manual's library, whose names have no std::.
// test: run -fglobal-std -KFemulation
// expect-output: 3 apples
// expect-output: 2 7 (-5,10)
#include <complex>
#include <hash_map>
#include <hash_set>
#include <iostream>
#include <slist>
#include <stl.h>
#include <string>
#include <strstream>

typedef unsigned char byte;

int main()
{
    vector<byte> counts(4, 1);
    counts[2] = 3;
    cout << int(*max_element(counts.begin(), counts.end())) << string(" apples") << endl;

    hash_set<int> different(counts.begin(), counts.end());
    hash_map<int, slist<int> /* C++98 needs a space. */> lists;
    lists[1].push_front(7);
    cout << different.size() << ' ' << lists[1].front() << ' '
         << double_complex(1, 2) * double_complex(float_complex(3, 4)) << endl;
}

// SPDX-License-Identifier: BSD-2-Clause
// test: refuse -fexceptions
// expect-message: exceptions
// test: refuse -frtti
// expect-message: run-time type
int main()
{
}

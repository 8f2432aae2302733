# SPDX-License-Identifier: BSD-2-Clause
project('sample', 'c', 'cpp')

scale = library('scale', 'scale.c')
check = executable('check', 'check.c', link_with: scale)

test('right', check, args: '100000')
test('wrong', check, args: '1', should_fail: true)
test('cxx', executable('check_cxx', 'check_cxx.cc', link_with: scale))

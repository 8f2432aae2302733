# SPDX-License-Identifier: BSD-2-Clause

## placement-figures: measure the tables of docs/placement.md
.PHONY: placement-figures
placement-figures: $(call ready,lib16c_O lib16cp_O)
	@tests/placement/figures.sh

# clang lacks our built-in functions.
lint-flags.tests/placement/intrinsics.c := '-D__lmbd(a,b)=((a)+(b))' '-D__delay_cycles(n)=(void)(n)'
lint-flags.tests/placement/intrinsics.cc := $(lint-flags.tests/placement/intrinsics.c)

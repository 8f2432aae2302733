# SPDX-License-Identifier: BSD-2-Clause

test test-long retest retest-long: export GCC_SOURCE := $(call source,gcc)
TEST_NEEDS += $(call source,gcc)

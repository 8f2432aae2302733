# SPDX-License-Identifier: BSD-2-Clause

$(call host-program,$(BUILD)/tests/libc/make-cases,tests/libc/host/make_cases.c,,-lm)
TEST_NEEDS += $(BUILD)/tests/libc/make-cases $(call source,picolibc)

test test-long retest retest-long: export PICOLIBC_SOURCE := $(call source,picolibc)

# SPDX-License-Identifier: BSD-2-Clause

$(call host-program,$(BUILD)/tests/libc/make-cases,tests/libc/host/make_cases.c,,-lm)

$(call cached-step,picolibc-tests,tests/libc/picolibc/prepare $(call source,picolibc),\
    $(call overlay-inputs,tests/libc/picolibc),$(call source,picolibc))
test test-long retest retest-long: export PICOLIBC_TESTS = $(CURDIR)/$(call result,picolibc-tests)

TEST_NEEDS += $(BUILD)/tests/libc/make-cases $(call result-key,picolibc-tests)

lint-flags.tests/libc/long_lengths.c := $(LINT_WIDE_TARGET)
lint-flags.tests/libc/narrow_int.c := $(LINT_WIDE_TARGET)
lint-flags.tests/libc/end_of_memory.c := $(LINT_WIDE_TARGET)

# SPDX-License-Identifier: BSD-2-Clause
# Programs that write assembly and check what becomes of it, with crsim's decoder as the judge.

asm-checker = $(call host-program,$1,$2 tests/asm/image.c,-Itools/crsim,$(BUILD)/libcrsim.a)\
    $(eval $1: $(BUILD)/libcrsim.a)$(eval TEST_NEEDS += $1)
$(call asm-checker,$(BUILD)/tests/asm-encodings,tests/asm/encodings.c)
$(call asm-checker,$(BUILD)/tests/asm-random-program,tests/asm/random-program.c)

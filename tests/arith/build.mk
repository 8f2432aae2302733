# SPDX-License-Identifier: BSD-2-Clause

PACKAGES += libmpfr-dev

# The checker holds the math kernels, as the speed sets or as the size sets have them.
ARITH_SOURCES := $(wildcard tests/arith/check/*.c)
ARITH_CHECKERS := $(BUILD)/arith/check-O $(BUILD)/arith/check-Os
$(foreach checker,$(ARITH_CHECKERS),\
    $(call host-program,$(checker),$(ARITH_SOURCES) $(wildcard libc/math/*.c),\
        -Itools/crsim -fno-builtin $(if $(filter %s,$(checker)),-D__OPTIMIZE_SIZE__),\
        $(BUILD)/libcrsim.a -ldw -lelf -lm))
$(ARITH_CHECKERS): $(BUILD)/libcrsim.a

$(call host-program,$(BUILD)/arith/write-constants,tests/arith/write_constants.c,,-lmpfr -lm)
TEST_NEEDS += $(ARITH_CHECKERS) $(BUILD)/arith/write-constants

## math-constants: write the tables of libc/math again
.PHONY: math-constants
math-constants: $(BUILD)/arith/write-constants
	@cd libc/math && ../../$<

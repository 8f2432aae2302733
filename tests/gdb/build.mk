# SPDX-License-Identifier: BSD-2-Clause
# The scripts need crgdb.  The fuzzer has its own copy of the stub, under the sanitizers.

TEST_NEEDS += $(GDB)
lint-flags.tests/gdb/interrupts.c := $(LINT_WIDE_TARGET)

$(call fuzz-program,$(BUILD)/tests/gdb-fuzz,tests/gdb/fuzz-stub.c $(wildcard tools/crsim/gdb/*.c),\
    -Itools/crsim,$(BUILD)/libcrsim.a -ldw -lelf)
$(BUILD)/tests/gdb-fuzz: $(BUILD)/libcrsim.a

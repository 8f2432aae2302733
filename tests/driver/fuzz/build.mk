# SPDX-License-Identifier: BSD-2-Clause
# A libFuzzer target, under the address and undefined-behaviour sanitizers.

DRIVER_FUZZ := $(BUILD)/tests/driver-fuzz
DRIVER_FUZZ_FLAGS := $(HOST_CFLAGS) -Icompiler/driver
DRIVER_FUZZ_SANITIZERS := -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
DRIVER_FUZZ_SOURCES := tests/driver/fuzz/argument-file.c \
    $(addprefix compiler/driver/,split-arguments.c words.c fail.c)

$(call rule,$(DRIVER_FUZZ),\
    $(DRIVER_FUZZ_SOURCES) $(wildcard compiler/driver/*.h) | $(call packages,clang libclang-rt-dev),\
    clang $(DRIVER_FUZZ_FLAGS) -O1 -g $(DRIVER_FUZZ_SANITIZERS) $(DRIVER_FUZZ_SOURCES) \
        -o $(DRIVER_FUZZ))
host-flags.tests/driver/fuzz/argument-file.c := $(DRIVER_FUZZ_FLAGS)
TEST_NEEDS += $(DRIVER_FUZZ)

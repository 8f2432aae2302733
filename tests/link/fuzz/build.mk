# SPDX-License-Identifier: BSD-2-Clause
# A libFuzzer target, under the address and undefined-behaviour sanitizers.

LINK_FUZZ := $(BUILD)/tests/link-fuzz
LINK_FUZZ_FLAGS := $(HOST_CFLAGS) -Icompiler/binutils/ld
LINK_FUZZ_SANITIZERS := -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
LINK_FUZZ_SOURCES := tests/link/fuzz/parsers.c \
    $(addprefix compiler/binutils/ld/,cr16-rewrite.c cr16-settings.c)

$(call rule,$(LINK_FUZZ),\
    $(LINK_FUZZ_SOURCES) compiler/binutils/ld/cr16-syntax.h | $(call packages,clang libclang-rt-dev),\
    clang $(LINK_FUZZ_FLAGS) -O1 -g $(LINK_FUZZ_SANITIZERS) $(LINK_FUZZ_SOURCES) -o $(LINK_FUZZ))
host-flags.tests/link/fuzz/parsers.c := $(LINK_FUZZ_FLAGS)
TEST_NEEDS += $(LINK_FUZZ)

# SPDX-License-Identifier: BSD-2-Clause
$(call fuzz-program,$(BUILD)/tests/link-fuzz,tests/link/fuzz/parsers.c \
    $(addprefix compiler/binutils/ld/,cr16-rewrite.c cr16-settings.c),-Icompiler/binutils/ld)

# SPDX-License-Identifier: BSD-2-Clause

$(call fuzz-program,$(BUILD)/tests/driver-fuzz,tests/driver/fuzz/argument-file.c \
    $(addprefix compiler/driver/,split-arguments.c words.c fail.c),-Icompiler/driver)

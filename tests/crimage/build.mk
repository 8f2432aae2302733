# SPDX-License-Identifier: BSD-2-Clause

$(call host-program,$(BUILD)/tests/boot-rom,tests/crimage/boot_rom.c)
TEST_NEEDS += $(BUILD)/tests/boot-rom

$(call fuzz-program,$(BUILD)/tests/crimage-fuzz,\
    tests/crimage/fuzz.c $(wildcard tools/common/*.c) \
    $(addprefix tools/crimage/,c_array.c check.c image.c),-Itools/common -Itools/crimage,-lelf -lz -liberty)

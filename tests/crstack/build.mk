# SPDX-License-Identifier: BSD-2-Clause

LONG_TEST_NEEDS += $(CORPUS_TREES)

$(call fuzz-program,$(BUILD)/tests/crstack-fuzz,\
    tests/crstack/fuzz.c tools/crsim/decode.c \
    $(filter-out %/main.c,$(wildcard tools/common/*.c tools/crstack/*.c)),\
    -Itools/common -Itools/crsim -Itools/crstack,-lelf -liberty)

# SPDX-License-Identifier: BSD-2-Clause
# libFuzzer targets.  They share one build of the simulator, whose host calls go to mocks.

SIM_FUZZ_FLAGS := $(HOST_CFLAGS) -Itools/crsim
SIM_FUZZ_MOCKS := $(foreach name,open unlink rename read write time,-D$(name)=mock_$(name))
SIM_FUZZ_TARGETS := $(sort $(wildcard tests/sim/fuzz/targets/*.c))
SIM_FUZZ_SHARED := $(filter-out tools/crsim/command/%,$(sort $(wildcard tools/common/*.c \
    tools/crsim/*.c tools/crsim/*/*.c tests/sim/harness.c tests/sim/fuzz/*.c)))

sim-fuzz-objects = $(foreach path,$1,$(call host-object,sim-fuzz,$(path)))
sim-fuzz-compile = $(eval DEPENDENCY_FILES += $(2:.o=.d))\
    $(call rule,$2,$1 | $(BUILD)/ready/packages $(call packages,$(FUZZ_PACKAGES)),\
        $(FUZZ_CC) $(SIM_FUZZ_FLAGS) $(SIM_FUZZ_MOCKS) \
            -MMD -MP -c $1 -o $2)
sim-fuzz-link = $(eval TEST_NEEDS += $1)\
    $(call rule,$1,$2,$(FUZZ_CC) $2 -ldw -lelf -liberty -o $1)

$(foreach input,$(SIM_FUZZ_SHARED) $(SIM_FUZZ_TARGETS),\
    $(call sim-fuzz-compile,$(input),$(call sim-fuzz-objects,$(input))))
$(foreach input,$(SIM_FUZZ_TARGETS),\
    $(call sim-fuzz-link,$(BUILD)/tests/sim-fuzz-$(basename $(notdir $(input))),\
        $(call sim-fuzz-objects,$(input) $(SIM_FUZZ_SHARED))))
$(foreach input,$(wildcard tests/sim/fuzz/*.c) $(SIM_FUZZ_TARGETS),\
    $(eval host-flags.$(input) := $(SIM_FUZZ_FLAGS)))

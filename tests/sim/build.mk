# SPDX-License-Identifier: BSD-2-Clause
# Each C file in host/ is a test that drives the simulator's library.

sim-test = $(call host-program,$1,$2 tests/sim/harness.c,-Itools/crsim -Itests/sim,\
        $(BUILD)/libcrsim.a -ldw -lelf)\
    $(eval $1: $(BUILD)/libcrsim.a)$(eval TEST_NEEDS += $1)
$(foreach input,$(wildcard tests/sim/host/*.c),\
    $(call sim-test,$(BUILD)/tests/sim-$(basename $(notdir $(input))),$(input)))

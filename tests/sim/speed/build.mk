# SPDX-License-Identifier: BSD-2-Clause

.PHONY: bench-sim

## bench-sim: measure the speed of crsim beside GDB's simulator
$(call cached-step,gdb-sim,tests/sim/speed/build-gdb-sim $(call source,gdb),,$(call source,gdb))
bench-sim: $(call ready,$(DEFAULT_SET)) $(call result-key,gdb-sim)
	@tests/sim/speed/compare $(TOOLSET) $(call result,gdb-sim)/run $(BUILD)/bench-sim

lint-flags.tests/sim/speed/workload.c := -DROUNDS=1

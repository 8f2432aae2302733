# SPDX-License-Identifier: BSD-2-Clause
# The one entry point.  Each folder describes itself in a build.mk; docs/building.md has the rest.

.DEFAULT_GOAL := all
-include local.mk
include make/settings.mk make/macros.mk compiler/upstream/upstream.mk
include $(sort $(filter-out $(BUILD)/%,$(wildcard */build.mk */*/build.mk */*/*/build.mk)))
include make/goals.mk make/test.mk make/lint.mk

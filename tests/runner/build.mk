# SPDX-License-Identifier: BSD-2-Clause

RUNNER := $(BUILD)/runner
$(call host-program,$(RUNNER),$(wildcard tests/runner/*.c),$(GLIB_CFLAGS),$(GLIB_LIBS),\
    $(call packages,$(GLIB_PACKAGES)))

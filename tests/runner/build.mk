# SPDX-License-Identifier: BSD-2-Clause

RUNNER := $(BUILD)/runner
$(call host-program,$(RUNNER),$(wildcard tests/runner/*.c),\
    $$(pkg-config --cflags-only-I glib-2.0 | sed s/-I/-isystem/g),\
    $$(pkg-config --libs glib-2.0),$(call packages,libglib2.0-dev pkgconf))

# SPDX-License-Identifier: BSD-2-Clause

$(call host-program,$(TOOLSET)/bin/crimage,$(wildcard tools/crimage/*.c),\
    -Itools/common '-DCRKIT_VERSION="$(VERSION)"',$(BUILD)/libcrsim.a -lelf -lz)
$(TOOLSET)/bin/crimage: $(BUILD)/libcrsim.a

# SPDX-License-Identifier: BSD-2-Clause

$(call host-program,$(TOOLSET)/bin/crstack,$(wildcard tools/crstack/*.c),\
    -Itools/common -Itools/crsim '-DCRKIT_VERSION="$(VERSION)"',$(BUILD)/libcrsim.a -lelf -liberty)
$(TOOLSET)/bin/crstack: $(BUILD)/libcrsim.a
$(call install-file,libexec/crkit/library.hints,tools/crstack/library.hints)

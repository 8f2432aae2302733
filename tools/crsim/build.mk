# SPDX-License-Identifier: BSD-2-Clause
# libcrsim.a is the simulator without its command, together with tools/common.  A program that
# uses it lists it as a prerequisite, and links with it and -ldw -lelf.

PACKAGES += libelf-dev libdw-dev libiberty-dev

CRSIM_SOURCES := $(filter-out tools/crsim/command/%,\
    $(sort $(wildcard tools/common/*.c tools/crsim/*.c tools/crsim/*/*.c)))
CRSIM_OBJECTS := $(foreach input,$(CRSIM_SOURCES),$(call host-object,libcrsim,$(input)))
$(foreach input,$(CRSIM_SOURCES),\
    $(call compile-for-host,$(call host-object,libcrsim,$(input)),$(input)))
$(call rule,$(BUILD)/libcrsim.a,$(CRSIM_OBJECTS),\
    rm -f $(BUILD)/libcrsim.a && $(AR) rcs $(BUILD)/libcrsim.a $(CRSIM_OBJECTS))

$(call host-program,$(TOOLSET)/bin/crsim,$(wildcard tools/crsim/command/*.c),\
    '-DCRKIT_VERSION="$(VERSION)"',$(BUILD)/libcrsim.a -ldw -lelf -liberty)
$(TOOLSET)/bin/crsim: $(BUILD)/libcrsim.a

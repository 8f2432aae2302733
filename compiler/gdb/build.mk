# SPDX-License-Identifier: BSD-2-Clause
# crgdb.  It takes long to build and nothing else needs it, so plain `make` leaves it out.

GDB := $(BUILD)/ready/gdb
GDB_PACKAGES := $(call packages,libncurses-dev)
GDB_BFD_INPUTS := $(call files-under,$(addprefix compiler/binutils/,bfd include opcodes)) \
    compiler/binutils/patches/0001-register-cr16-libraries.patch

$(call cached-step,gdb,compiler/gdb/build-gdb $(call source,gdb),\
    $(call overlay-inputs,compiler/gdb) $(GDB_BFD_INPUTS) $(WORK_TREE_SCRIPT),\
    $(call source,gdb) $(GDB_PACKAGES))
$(call rule,$(GDB),$(call result-key,gdb) | $(TOOLSET)/bin/crcc $(TOOLSET)/bin/crsim,\
    mkdir -p $(GNU_PREFIX) && cp -al --remove-destination $(call result,gdb)/. $(GNU_PREFIX) && \
    ln -sfn crcc $(TOOLSET)/bin/crgdb && ln -sfn crcc $(TOOLSET)/bin/cr16-elf-gdb && touch $(GDB))

## gdb: add the debugger, crgdb, to the toolset
.PHONY: gdb
gdb: $(GDB)

# SPDX-License-Identifier: BSD-2-Clause
# The goals, and the rules that need every fragment to have been read.

.PHONY: all tools binutils compiler clean help FORCE $(ALL_SETS)

## all: the toolset, in build/toolset (the default)
all: $(SETS)

## tools: the commands, headers and boards, without the libraries
tools: $(BUILD)/ready/tools

## binutils: only the assembler, the linker and the binary utilities
binutils: $(BINUTILS)

## compiler: only those and GCC
compiler: binutils $(COMPILER)

## clean: remove build/; the cache stays
clean:
	rm -rf $(BUILD)

## help: this list
help:
	@awk -f make/help.awk $(filter Makefile %.mk,$(MAKEFILE_LIST))

$(BUILD)/packages/%:
	@make/install-packages $(subst _, ,$*)
	@mkdir -p $(@D) && touch $@

stamp = $(call rule,$(BUILD)/ready/$1,$2,touch $(BUILD)/ready/$1)
$(call install-tree,include,libc/include)
$(call rule,$(BUILD)/ready/packages,$(call packages,$(PACKAGES)),\
    make/require-compiler $(OLDEST_HOST_GCC) $(CC) && touch $(BUILD)/ready/packages)
$(call stamp,header-stamps,$(HEADER_STAMPS))
$(call stamp,headers,$(HEADER_STAMPS) $(HEADERS))
$(call stamp,tools,$(BINUTILS) $(COMPILER) $(BUILD)/ready/headers $(TOOLS))

set-archives = $(addprefix $(TOOLSET)/$1/,$(sort $(archives.$1)))
archive-rule = $(call rule,$(TOOLSET)/$1/$2,\
    make/archive $(members.$1.$2) $(base-stamp.$1.$2) | $(BINUTILS),\
    $(call progress,archive,$1/$2) && \
    make/archive $(TARGET_TOOL) $(TOOLSET)/$1/$2 '$(base.$1.$2)' $(members.$1.$2))

$(foreach set,$(ALL_SETS),\
    $(foreach archive,$(sort $(archives.$(set))),$(call archive-rule,$(set),$(archive)))\
    $(call stamp,$(set),$(BUILD)/ready/tools $(filter-out %++.a,$(call set-archives,$(set))))\
    $(eval $(set): $(call ready,$(set)) $(call set-archives,$(set))))

include $(wildcard $(DEPENDENCY_FILES))

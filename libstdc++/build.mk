# SPDX-License-Identifier: BSD-2-Clause
# libstdc++: one folder of headers, and an archive a set.

CXX_PREPARED := $(call result,libstdc++)
CXX_HEADERS := $(BUILD)/ready/c++-headers
CXX_FLAGS := -fno-exceptions -fno-rtti -fno-threadsafe-statics

$(call cached-step,libstdc++,libstdc++/prepare $(call source,gcc),\
    compiler/upstream/lay-tree $(call files-under,libstdc++/patches libstdc++/include),$(call source,gcc))
$(call rule,$(CXX_HEADERS),$(call result-key,libstdc++),rm -rf $(TOOLSET)/include/c++ && \
    mkdir -p $(TOOLSET)/include && cp -al $(CXX_PREPARED)/include $(TOOLSET)/include/c++ && \
    touch $(CXX_HEADERS))

# The C headers are inputs too.
C_HEADER_SUMS := $(BUILD)/ready/c-header-sums
$(call rule,$(C_HEADER_SUMS),$(BUILD)/ready/headers,\
    find $(TOOLSET)/include -name c++ -prune -o -type f -print | sort | xargs sha256sum >$(C_HEADER_SUMS))

CXX_SOURCES := $(wildcard libstdc++/support/*.cc)
$(call add-to-archive,libstdc++.a,$(CXX_SOURCES),$(CXX_FLAGS) -isystem $(TOOLSET)/include/c++)
$(foreach set,$(ALL_SETS),\
    $(eval $(members.$(set).libstdc++.a): $(CXX_HEADERS))\
    $(call cached-step,libstdc++-$(set),\
        libstdc++/compile $(CXX_PREPARED) $(TOOLSET)/include $(call set-flags,$(set)) $(CXX_FLAGS),\
        libstdc++/sources.txt $(call result-key,libstdc++) $(COMPILER) $(C_HEADER_SUMS))\
    $(call archive-base,libstdc++.a,$(set),$(call result,libstdc++-$(set))/libstdc++.a,\
        $(call result-key,libstdc++-$(set))))

lint-flags.cc := $(LINT_WIDE_TARGET) -fno-exceptions -fno-rtti -fsized-deallocation \
    -isystem $(TOOLSET)/include/c++
lint-needs.cc := $(CXX_HEADERS)

# C's _Atomic calls these as well.
$(call add-to-archive,libc.a,$(wildcard libstdc++/atomic/*.c))

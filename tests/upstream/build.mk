# SPDX-License-Identifier: BSD-2-Clause

test test-long retest retest-long: export GCC_SOURCE := $(call source,gcc)
TEST_NEEDS += $(call source,gcc)

# The helpers that libstdc++'s tests link with.
TESTCXX_UTIL := $(call source,gcc)/libstdc++-v3/testsuite/util
TESTCXX_FOLDER := $(BUILD)/tests/$(DEFAULT_SET)
TESTCXX := $(TESTCXX_FOLDER)/libtestc++.a
$(call rule,$(TESTCXX),$(call ready,$(DEFAULT_SET)) $(CXX_HEADERS),\
    $(call progress,build,libtestc++.a) && cd $(TESTCXX_FOLDER) && \
    ../../toolset/bin/cr++ -O2 -w -c -I$(TESTCXX_UTIL) \
        $(patsubst %,$(TESTCXX_UTIL)/testsuite_%.cc,allocator character hooks) && \
    ../../toolset/bin/crar rc libtestc++.a testsuite_*.o)
TEST_NEEDS += $(if $(filter $(DEFAULT_SET),$(SETS)),$(TESTCXX))

# SPDX-License-Identifier: BSD-2-Clause
# Running the tests; see docs/testing.md.

.PHONY: test test-long retest retest-long

## T=NAME...: test only what has a name that starts so, such as T=tests/cases
run-tests = $(RUNNER) --jobs=$(JOBS) --sets='$(SETS)' $(if $(V),--verbose) $1 \
    $(foreach pattern,$T,$(call quote,$(pattern)))

## test: build everything and run the tests
test: all $(RUNNER) $(TEST_NEEDS)
	@$(call run-tests)

## test-long: the same, and the tests that take hours
test-long: all $(RUNNER) $(TEST_NEEDS) $(LONG_TEST_NEEDS)
	@$(call run-tests,--long)

## retest: run the tests on what is built already; likewise retest-long
retest: $(RUNNER)
	@$(call run-tests)

retest-long: $(RUNNER)
	@$(call run-tests,--long)

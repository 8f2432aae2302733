# SPDX-License-Identifier: BSD-2-Clause

## demo: build just enough to compile and run examples/hello
.PHONY: demo
demo: $(call ready,$(DEFAULT_SET))
	@mkdir -p $(BUILD)/demo
	$(TOOLSET)/bin/crcc -O2 examples/hello/hello.c -o $(BUILD)/demo/hello.x
	$(TOOLSET)/bin/crsize $(BUILD)/demo/hello.x
	cd $(BUILD)/demo && ../toolset/bin/crsim --stats hello.x

# SPDX-License-Identifier: BSD-2-Clause

$(call install-file,share/crkit.cmake,packaging/crkit.cmake)
$(call install-file,share/crkit-meson.ini,packaging/crkit-meson.ini)

## PREFIX=DIR: where to install (default: /usr/local); DESTDIR goes before it
PREFIX ?= /usr/local
DIST_GOALS ?= all gdb

# What the shipped programs and libraries are made from.
SHIPPED_UPSTREAMS := gcc binutils picolibc gdb
UPSTREAM_TREES := $(foreach name,$(SHIPPED_UPSTREAMS),$(call source,$(name)))
UPSTREAM_TARBALLS := $(foreach name,$(SHIPPED_UPSTREAMS),$(tarball.$(name)))
PACKAGING_NEEDS := $(UPSTREAM_TREES) $(call packages,help2man dpkg-dev xz-utils)
TEST_NEEDS += $(BUILD)/notices/UPSTREAM $(call packages,meson ninja-build strace)

$(call rule,$(BUILD)/notices/UPSTREAM,packaging/collect-notices LICENSE | $(PACKAGING_NEEDS),\
    packaging/collect-notices $(BUILD)/notices $(UPSTREAM_TREES) $(UPSTREAM_TARBALLS))

.PHONY: install uninstall dist
## install: put the toolset in PREFIX/lib/crkit, with links in PREFIX/bin and manual pages
install: all $(BUILD)/notices/UPSTREAM
	@packaging/install $(call quote,$(DESTDIR)$(PREFIX))

## uninstall: remove that again
uninstall:
	@packaging/uninstall $(call quote,$(DESTDIR)$(PREFIX))

## dist: a relocatable tarball, a .deb and their source bundle, in build/dist
dist: $(DIST_GOALS) $(BUILD)/notices/UPSTREAM
	@packaging/dist $(BUILD)/dist $(VERSION) $(UPSTREAM_TARBALLS)

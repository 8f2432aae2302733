# SPDX-License-Identifier: BSD-2-Clause
# Settings, paths and the table of library sets.  Paths are relative to the checkout, whose own
# path may therefore hold spaces.

## SETS=...: the library sets to build and test (default: all ten of sets.txt)
## JOBS=N: how many jobs to run at once (default: one a core)
## SOURCES=DIR: take the upstream tarballs from DIR instead of fetching them
## GCC_PREFIX=DIR: use the CR16 GCC that is installed in DIR instead of building it
## WORK_TREE=NAME: rebuild binutils and GCC in trees of this name, apart from other clones
## CACHE_LIMIT_MB=N: the room for cached results (default: 4096)
JOBS ?= $(shell nproc)
WORK_TREE ?= shared
CACHE_LIMIT_MB ?= 4096
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/crkit
ifneq ($(words $(CACHE)),1)
$(error upstream's builds cannot run in '$(CACHE)': set XDG_CACHE_HOME to a path without spaces)
endif
JOBS := $(JOBS)
export CACHE CACHE_LIMIT_MB JOBS SOURCES WORK_TREE

MAKEFLAGS += -j$(JOBS) --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SUFFIXES:

VERSION := 0.1.0

BUILD := build
TOOLSET := $(BUILD)/toolset
GNU_PREFIX := $(TOOLSET)/libexec/crkit

# Stamps for rules to depend on.  COMPILER changes only when generated code might.
BINUTILS := $(BUILD)/ready/binutils
COMPILER := $(BUILD)/ready/compiler

# Each row becomes one word, NAME:CORE:MODEL:OPTIMISATION.
SET_ROWS := $(shell awk '/^lib/ { print $$1 ":" $$2 ":" $$3 ":" $$4 }' sets.txt)
set-column = $(word $2,$(subst :, ,$(filter $1:%,$(SET_ROWS))))
ALL_SETS := $(foreach row,$(SET_ROWS),$(firstword $(subst :, ,$(row))))
DEFAULT_SET := $(firstword $(ALL_SETS))
SETS ?= $(ALL_SETS)
ifneq ($(filter-out $(ALL_SETS),$(SETS)),)
$(error SETS: sets.txt has no $(filter-out $(ALL_SETS),$(SETS)); it has $(ALL_SETS))
endif

# $(call set-flags,SET): the options that a set's libraries are compiled with.
set-flags = -m$(call set-column,$1,2) -mdata-model=$(call set-column,$1,3) -$(call set-column,$1,4) \
    -mbacktrace
# $(call sets-with,WORD): the sets with this core, data model or optimisation.
sets-with = $(foreach row,$(SET_ROWS),$(if $(findstring :$1:,$(row):),$(firstword $(subst :, ,$(row)))))

WARNINGS := -Wall -Wextra -Werror
CFLAGS ?= -O2 -g
OLDEST_HOST_GCC := 16
HOST_CFLAGS := -std=c23 -D_GNU_SOURCE $(WARNINGS)

GLIB_CFLAGS := $$(pkg-config --cflags-only-I glib-2.0 | sed s/-I/-isystem/g)
GLIB_LIBS := $$(pkg-config --libs glib-2.0)
GLIB_PACKAGES := libglib2.0-dev pkgconf

# Libraries are compiled by GCC itself: crcc would want the libraries that are being built.
TARGET_TOOL := $(GNU_PREFIX)/bin/cr16-elf-
TARGET_FLAGS := -g -ffile-prefix-map="$$PWD"=. -idirafter $(TOOLSET)/include $(WARNINGS)
TARGET_LANGUAGE.c := -std=gnu23
TARGET_LANGUAGE.cc := -std=gnu++23
TARGET_LANGUAGE.sp := -x assembler-with-cpp

LINT_WIDE_TARGET := --target=armv7-unknown-openbsd

# Lists that fragments add to.
PACKAGES := build-essential
TOOLS :=
HEADERS :=
HEADER_STAMPS :=
TEST_NEEDS :=
LONG_TEST_NEEDS :=

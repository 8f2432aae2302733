# SPDX-License-Identifier: BSD-2-Clause
# Formatting and static checks.  A file is checked again only when it has changed.

.PHONY: lint format

## lint: check formatting, clang-tidy, shellcheck and licence lines
## format: format the C and C++ files
## F=PATH...: lint or format only these files and folders
ifneq ($(filter lint format,$(MAKECMDGOALS)),)

LINT_TOOLS := $(call packages,clang-format-22 clang-tidy-22 shellcheck)
LINT_FILES := $(foreach path,\
    $(patsubst %/,%,$(or $F,.ci $(filter-out $(BUILD) local.mk,$(wildcard *)))),\
    $(if $(wildcard $(path)/.),$(call files-under,$(path)),$(path)))
GNU_FILES := $(addprefix compiler/,binutils/% common/% gcc/% gdb/%)
style = $(if $(filter $(GNU_FILES),$1),file:make/gnu.clang-format,file)

# clang knows no CR16.  Its AVR target has our int and double, and GCC's macros say the rest.
# Code that needs our 32-bit size_t more, as all C++ does, is read as for LINT_WIDE_TARGET.
LINT_MACROS := $(BUILD)/lint/macros
$(foreach language,c c++,$(call rule,$(LINT_MACROS)-$(language).h,$(COMPILER),\
    $(TARGET_TOOL)gcc -x $(language) -O2 -dM -E /dev/null | \
        grep -Ev '__(STDC|cpp_|cplusplus|GNUC|GNUG|GXX|VERSION|FLT[0-9])' >$(LINT_MACROS)-$(language).h))
# Tests, boards and examples are in the dialects that crcc assumes.
DEFAULT_DIALECT.c := -std=gnu17
DEFAULT_DIALECT.cc := -std=gnu++17
language = $(if $(filter %.cc,$1),c++,c)
target-lint-flags = --target=avr -fshort-wchar -fno-builtin -nostdlibinc \
    -include $(LINT_MACROS)-$(language).h \
    $(DEFAULT_DIALECT$(suffix $1)) $(lint-flags.$1) $(lint-flags$(suffix $1)) -isystem $(TOOLSET)/include \
    -Itests/support -Iboards/sim/include $(target-flags.$1)

# A source that no host program claims is for the target; a fragment may give it lint-flags.FILE
# and lint-needs.FILE.  Files of the GNU packages need those
# packages' generated headers, and are tidied further down.
is-source = $(filter %.c %.cc,$(filter-out $(GNU_FILES),$1))
lint-flags = $(if $(is-source),$(or $(host-flags.$1),$(target-lint-flags)))
lint-needs = $(if $(is-source),$(if $(host-flags.$1),$(host-needs.$1),\
    $(LINT_MACROS)-$(language).h $(BUILD)/ready/headers $(lint-needs.$1) $(lint-needs$(suffix $1))))

# Headers are checked through the sources that include them.
lint-rule = $(call rule,$(BUILD)/lint/$1.ok,\
    $1 $(if $(is-source),$(wildcard $(dir $1)*.h)) make/lint-file .clang-format .clang-tidy \
        tests/.clang-tidy make/gnu.clang-format | $(LINT_TOOLS) $(lint-needs),\
    make/lint-file $1 $(style) $(lint-flags) && touch $(BUILD)/lint/$1.ok)
$(foreach path,$(LINT_FILES),$(call lint-rule,$(path)))

# Each GNU package that this checkout builds is tidied whole, when F names a file of it.
GNU_PACKAGES := $(foreach name,binutils gcc gdb,\
    $(and $(step-command.$(name)),$(filter compiler/$(name)/%,$(LINT_FILES)),$(name)))
$(foreach name,$(GNU_PACKAGES),$(call cached-step,tidy-$(name),\
    compiler/upstream/tidy compiler/$(name) $(step-command.$(name)),\
    $(step-inputs.$(name)) .clang-tidy,$(step-needs.$(name)) $(LINT_TOOLS)))

MAKEFLAGS += --keep-going
lint: $(foreach name,$(GNU_PACKAGES),$(call result-key,tidy-$(name))) \
    $(LINT_FILES:%=$(BUILD)/lint/%.ok)
	@$(call progress,lint,'$(words $(LINT_FILES)) files are clean')

format: | $(LINT_TOOLS)
	@$(foreach path,$(filter %.c %.cc %.h,$(LINT_FILES)),\
	    clang-format-22 -i --style=$(call style,$(path)) $(path) &&) :

endif

# SPDX-License-Identifier: BSD-2-Clause
# What a build.mk is written with.  Call each macro on a line of its own, without $(eval).
# An argument that holds a comma must come from a variable.

empty :=
space := $(empty) $(empty)
comma := ,
quote = '$(subst ','\'',$1)'
differ = $(if $(and $(findstring x$1,x$2),$(findstring x$2,x$1)),,yes)

# $(call files-under,DIRS): every file below the folders, sorted.
files-under = $(sort $(foreach f,$(wildcard $(addsuffix /*,$1)),\
    $(if $(wildcard $f/.),$(call files-under,$f),$f)))

# $(call progress,VERB,WHAT): a command that prints a step's line.
progress = printf '%-8s %s\n' $1 $2

# $(call packages,NAMES): a stamp that stands for these Debian packages being installed.
packages = $(BUILD)/packages/$(subst $(space),_,$(sort $1))

# $(call ready,SET): a stamp that stands for the tools and the C libraries of a set.
ready = $(addprefix $(BUILD)/ready/,$1)

# $(call rule,TARGET,PREREQUISITES,COMMAND)
# Like a plain rule, but it makes the target's folder, and runs again when COMMAND changes.
command-record = $(BUILD)/commands/$(subst /,~,$(1:$(BUILD)/%=%))
define rule-text
command.$1 := $$(strip $$3)
$1: $$(if $$(call differ,$$(command.$1),$$(strip $$(file <$(command-record)))),FORCE) $2
	@mkdir -p $$(@D) $(BUILD)/commands
	$$(if $$(V),,@)$$(command.$$@)
	@printf '%s' $$(call quote,$$(command.$$@)) >$(command-record)
endef
rule = $(eval $(rule-text))

# $(call in-toolset,FILE): make a file part of `make`, if it lies in the toolset.
in-toolset = $(eval TOOLS += $(filter $(TOOLSET)/%,$1))$(eval HEADERS += $(filter $(TOOLSET)/include/%,$1))

# $(call install-file,PATH,SOURCE): copy a file to PATH in the toolset.
install-file = $(call in-toolset,$(TOOLSET)/$1)\
    $(call rule,$(TOOLSET)/$1,$2,cp --remove-destination $2 $(TOOLSET)/$1)

# $(call install-tree,PATH,DIR[,FILES]): copy a folder, or these files of it, to PATH in the toolset.
install-tree = $(foreach path,$(or $3,$(filter-out %/build.mk,$(call files-under,$2))),\
    $(call install-file,$(patsubst $2/%,$1/%,$(path)),$(path)))

# $(call install-link,PATH,TEXT): a symbolic link in the toolset.  Make would judge a link by the
# age of what it names, so a stamp stands for it.
install-link = $(eval TOOLS += $(BUILD)/links/$1)$(call rule,$(BUILD)/links/$1,,\
    mkdir -p $(dir $(TOOLSET)/$1) && ln -sfn $2 $(TOOLSET)/$1 && touch $(BUILD)/links/$1)

# $(call host-program,OUTPUT,SOURCES[,CFLAGS[,LIBS[,ORDER-ONLY]]]): a program for this machine.
host-program = $(call in-toolset,$1)$(call program-rules,$1,$2,$3,$4,$5,$(CC) $(CFLAGS))

# $(call fuzz-program,...): likewise, a libFuzzer target under sanitizers, which the tests need.
FUZZ_PACKAGES := clang-22 libclang-rt-22-dev
FUZZ_CC := clang-22 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
fuzz-program = $(eval TEST_NEEDS += $1)\
    $(call program-rules,$1,$2,$3,$4,$5 $(call packages,$(FUZZ_PACKAGES)),$(FUZZ_CC))

host-object = $(BUILD)/host/$(notdir $1)/$2.o
program-rules = \
    $(foreach input,$2,$(call compile-for-host,$(call host-object,$1,$(input)),$(input),$3,$5,$6))\
    $(call link-for-host,$1,$(foreach input,$2,$(call host-object,$1,$(input))),$4,$6)
compile-for-host = $(eval DEPENDENCY_FILES += $(1:.o=.d))\
    $(if $(host-flags.$2),,$(eval host-flags.$2 := $$(HOST_CFLAGS) $$3)$(eval host-needs.$2 := $4))\
    $(call rule,$1,$2 | $(BUILD)/ready/packages $4,\
        $(or $5,$(CC) $(CFLAGS)) $(HOST_CFLAGS) $3 -MMD -MP -c $2 -o $1)
link-for-host = $(call rule,$1,$2,$(call progress,build,$(notdir $1)) && $4 $(LDFLAGS) $2 $3 -o $1)

# $(call add-to-archive,ARCHIVE,SOURCES[,FLAGS[,SETS]]): compile .c, .cc and .sp files into an
# archive, such as libc.a, of every set or of SETS.  A file in a folder named speed goes only into
# the -O2 sets, and one in a folder named size only into the -Os sets.
unwanted-folder.O2 := size
unwanted-folder.Os := speed
sources-for = $(foreach path,$2,\
    $(if $(findstring /$(unwanted-folder.$(call set-column,$1,4))/,$(path)),,$(path)))
add-to-archive = $(foreach set,$(or $4,$(ALL_SETS)),$(eval archives.$(set) += $1)\
    $(foreach input,$(call sources-for,$(set),$2),\
        $(eval members.$(set).$1 += $(call target-object,$(set),$1,$(input)))\
        $(call compile-for-target,$(call target-object,$(set),$1,$(input)),$(input),$3,$(set))))\
    $(foreach input,$2,$(eval target-flags.$(input) := \
        $$(filter -D% -I% -U% -std=%,$(TARGET_LANGUAGE$(suffix $(input))) $$3)))
target-object = $(BUILD)/target/$1/$(basename $2)/$(basename $3).o
compile-for-target = $(eval DEPENDENCY_FILES += $(1:.o=$(suffix $2).d))\
    $(call rule,$1,$2 $(COMPILER) $(BUILD)/ready/header-stamps | $(BUILD)/ready/headers,\
        $(TARGET_TOOL)gcc $(call set-flags,$4) $(TARGET_FLAGS) $(TARGET_LANGUAGE$(suffix $2)) $3 \
            -MD -MP -MF $(1:.o=$(suffix $2).d) -c $2 -o $1)

# $(call archive-base,ARCHIVE,SET,FILE,STAMP): start an archive from FILE, which STAMP stands for.
# A member of FILE is left out when one of ours defines any of its global symbols.
archive-base = $(eval archives.$2 += $1)$(eval base.$2.$1 := $3)$(eval base-stamp.$2.$1 := $4)

# $(call cached-step,NAME,SCRIPT ARGUMENTS,INPUTS[,ORDER-ONLY])
# Run a slow script, unless the cache has its result for the same arguments and the same contents
# of SCRIPT and INPUTS.  The script fills $OUT, and may use $SCRATCH and $JOBS.  The result appears
# in $(call result,NAME); depend on $(call result-key,NAME), which changes only when it does.
result = $(BUILD)/results/$1
result-key = $(BUILD)/results/$1.key
cached-step = $(eval step-command.$1 := $2)$(eval step-inputs.$1 := $3)$(eval step-needs.$1 := $4)\
    $(eval $(call result-key,$1): $(call result,$1).checked ;)\
    $(call rule,$(call result,$1).checked,$(firstword $2) $3 | $(BUILD)/ready/packages $4,\
        compiler/upstream/cached $(call result,$1) $(BUILD)/logs/$1.log $(firstword $2) $3 -- $2 \
        && touch $(call result,$1).checked)

# $(call pin-source,NAME,PACKAGE[@RELEASE],TARBALL,SHA-256[,INNER TARBALL])
# Afterwards $(call source,NAME) is the pristine tree: an order-only prerequisite, never written to.
source = $(source.$1)
define pin-source-text
source.$1 := $(CACHE)/sources/$1-$(shell printf %.12s $4)
$$(source.$1): | $(BUILD)/ready/packages
	@compiler/upstream/unpack $$@ $(BUILD)/logs/source-$1.log $2 $3 $4 $5
tarball.$1 := $(CACHE)/tarballs/$(strip $3)
endef
pin-source = $(eval $(pin-source-text))

# SPDX-License-Identifier: BSD-2-Clause
# libc.a is our sources over picolibc.  picolibc is built apart and cached: it sees only
# libc/picolibc, so no other edit rebuilds it.

PICOLIBC_HEADERS := $(BUILD)/ready/picolibc-headers

$(call cached-step,picolibc,libc/picolibc/prepare $(call source,picolibc),\
    $(call overlay-inputs,libc/picolibc) libc/picolibc/contents,$(call source,picolibc))

$(call rule,$(PICOLIBC_HEADERS),$(call result-key,picolibc),mkdir -p $(TOOLSET)/include && \
    cp -R --remove-destination $(call result,picolibc)/include/. $(TOOLSET)/include && \
    touch $(PICOLIBC_HEADERS))
HEADER_STAMPS += $(PICOLIBC_HEADERS)

$(foreach set,$(ALL_SETS),\
    $(call cached-step,picolibc-$(set),\
        libc/picolibc/compile $(call result,picolibc) $(call set-flags,$(set)),\
        $(call result-key,picolibc) $(COMPILER))\
    $(call archive-base,libc.a,$(set),$(call result,picolibc-$(set))/libc.a,\
        $(call result-key,picolibc-$(set))))

LIBC_FOLDERS := $(addprefix libc/,convert integer math print process scan stream string system)

# GCC must not turn the loops of memset and its like into calls of themselves.  The warnings are of
# the unlimited size that sprintf passes on, and of the text that a printer points to in passing.
$(call add-to-archive,libc.a,$(filter %.c %.sp,$(call files-under,$(LIBC_FOLDERS))),\
    -Ilibc -D_GNU_SOURCE -mno-format-marks \
    -Wno-format-truncation -Wno-dangling-pointer -fno-tree-loop-distribute-patterns)

lint-flags.libc/scan/scan_float.c += $(LINT_WIDE_TARGET)

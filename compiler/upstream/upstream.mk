# SPDX-License-Identifier: BSD-2-Clause
# The pinned upstream sources, and binutils and GCC built from them.

$(call pin-source,gcc,gcc-14,gcc-14_14.2.0.orig.tar.gz,\
    e162a5ef3f0077ecae598c6556908d2ab80841532df3398072a96a6df6e6aa29,gcc-14.2.0-dfsg.tar.xz)
$(call pin-source,binutils,binutils,binutils_2.44.orig.tar.xz,\
    c41a0272424f41bb01bf828e7ffef1b2d59d1788064fd6b5f1d971717e9320b8)
$(call pin-source,picolibc,picolibc,picolibc_1.8.10.orig.tar.gz,\
    d1fc2a20f217472f8d9da084a519a25678e8d91852a41c7f3f1840d3508f7163)
$(call pin-source,gdb,gdb,gdb_16.3.orig.tar.xz,\
    99c11713693d81d5463733c29333f2c06c358b730c911b2438a849b26ca4b6b6)

PACKAGES += bison debian-archive-keyring flex libgmp-dev libmpc-dev libmpfr-dev m4 xz-utils \
    zlib1g-dev

# $(call overlay-inputs,DIRS): the files of DIRS that lay-tree reads.
overlay-inputs = $(call files-under,$(patsubst %/.,%,$(wildcard $(1:=/*/.)))) \
    compiler/upstream/lay-tree
WORK_TREE_SCRIPT := compiler/upstream/work-tree.sh

$(call cached-step,binutils,compiler/upstream/build-binutils $(call source,binutils),\
    $(call overlay-inputs,compiler/common compiler/binutils) $(WORK_TREE_SCRIPT),$(call source,binutils))
$(call rule,$(BINUTILS),$(call result-key,binutils),mkdir -p $(GNU_PREFIX) && \
    cp -al --remove-destination $(call result,binutils)/. $(GNU_PREFIX) && touch $(BINUTILS))

# binutils is no input of GCC: configure only asks it about features that every version of ours has.
ifdef GCC_PREFIX
GCC_ORIGIN := $(GCC_PREFIX)
GCC_KEY := $(BUILD)/results/gcc-prefix.key
GCC_FINGERPRINT := $(shell find -L $(call quote,$(GCC_PREFIX)) -type f -printf '%P %s %T@\n' \
    2>/dev/null | \
    sort | sha256sum | cut -c1-20)
$(call rule,$(GCC_KEY),,echo $(GCC_FINGERPRINT) >$(GCC_KEY))
else
GCC_ORIGIN := $(call result,gcc)
GCC_KEY := $(call result-key,gcc)
$(call cached-step,gcc,compiler/upstream/build-gcc $(call source,gcc) $(call result,binutils),\
    $(call overlay-inputs,compiler/common compiler/gcc) $(WORK_TREE_SCRIPT),\
    $(call source,gcc) $(call result-key,binutils))
endif
$(call rule,$(BUILD)/ready/gcc,$(GCC_KEY) compiler/upstream/install-gcc,\
    compiler/upstream/install-gcc $(call quote,$(GCC_ORIGIN)) $(GNU_PREFIX) && \
    cp $(GCC_KEY) $(BUILD)/ready/gcc)

# A change to the linker alone leaves this stamp, and so every compiled library, as it is.
$(COMPILER): $(COMPILER).checked ;
$(call rule,$(COMPILER).checked,$(BUILD)/ready/gcc $(BINUTILS),\
    cat $(BUILD)/ready/gcc $(TARGET_TOOL)as | sha256sum >$(COMPILER).checked && \
    { cmp -s $(COMPILER).checked $(COMPILER) || cp $(COMPILER).checked $(COMPILER); })

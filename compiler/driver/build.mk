# SPDX-License-Identifier: BSD-2-Clause
# crcc, and the other command names, which are links to it.

DRIVER_SETS := $(foreach row,$(SET_ROWS),SET($(subst :,$(comma),$(row))))
DRIVER_FLAGS := -Icompiler/common/include \
    '-DLIBRARY_SETS=$(DRIVER_SETS)' '-DCRKIT_VERSION="$(VERSION)"'
DRIVER_UTILITIES := addr2line ar c++filt ld nm objcopy objdump ranlib readelf size strings strip
DRIVER_NAMES := cr++ crasm $(DRIVER_UTILITIES:%=cr%) \
    $(addprefix cr16-elf-,as c++ cc g++ gcc gcc-ar gcc-nm gcc-ranlib $(DRIVER_UTILITIES))

$(call host-program,$(TOOLSET)/bin/crcc,$(wildcard compiler/driver/*.c),$(DRIVER_FLAGS))
$(call install-file,libexec/crkit/crcc.specs,compiler/driver/crcc.specs)
$(foreach name,$(DRIVER_NAMES),$(call install-link,bin/$(name),crcc))

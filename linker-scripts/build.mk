# SPDX-License-Identifier: BSD-2-Clause
$(call install-tree,src/linker-scripts,linker-scripts)
# crld chooses a library set from this table.
$(call install-file,sets.txt,sets.txt)

# SPDX-License-Identifier: BSD-2-Clause
# A board is a folder that has a board.conf.
$(foreach board,$(dir $(wildcard boards/*/board.conf)),$(call install-tree,$(board:/=),$(board:/=)))
$(foreach path,$(wildcard boards/*/*.c),$(eval lint-flags.$(path) := -I$(dir $(path))include))

# SPDX-License-Identifier: BSD-2-Clause
# Register definitions that several boards share.  This folder is no board.

$(call install-tree,include/chips,boards/chips)

$(foreach board,lmx5100 sc14441 sc14480,$(foreach path,$(wildcard boards/$(board)/*.c),\
    $(eval lint-flags.$(path) := -Iboards/$(board)/include)))

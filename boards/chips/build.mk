# SPDX-License-Identifier: BSD-2-Clause
# Register definitions that several boards share.  This folder is no board.

$(call install-tree,include/chips,boards/chips)
